"""A book in which the reader picks the way. making.py plans, rolls and tells it, and book.py is the result."""
