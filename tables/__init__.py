"""Rules, events and prose as data. See docs/reference/house-rules.md and docs/reference/writing.md."""
