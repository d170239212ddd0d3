"""The procedure of travel. It is pure: no files, no clock, and no dice but the addressed ones."""
