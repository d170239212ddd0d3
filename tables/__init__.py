"""Rules, events and prose as data. See docs/house-rules.md and docs/writing.md."""
