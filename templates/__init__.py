"""Page layouts and stylesheets. See docs/printing.md."""
