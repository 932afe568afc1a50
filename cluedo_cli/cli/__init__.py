"""The commands, and their text and JSON. No reasoning."""
