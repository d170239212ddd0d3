"""The web page: a form over journey.toml, with a preview. It asks the rest of Waybook for things in engine.py."""
