"""Bare and JSON to a game, and back.

`syntax` makes statements of a line, `names` looks up the names in them, and `storage` deals with
bytes. `reader` puts those together: `setup` reads the headers, and `scribe` the turns.
"""
