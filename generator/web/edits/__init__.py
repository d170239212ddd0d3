"""What each control of the page does to the journey file."""
