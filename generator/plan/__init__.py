"""Who travels, where, and by which rules: all that is settled before the first die."""
