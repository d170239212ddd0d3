"""Views of a plan or a record, laid out by templates/ as HTML and Markdown."""
