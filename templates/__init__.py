"""Page layouts and stylesheets. See docs/reference/templates.md."""
