"""Reading a log's text or JSON into a game, and writing it back.

`syntax` makes statements of a line, `names` looks up the names in them, and `storage` deals with
bytes. `reader` puts those together: `line_kinds` finds the headers and `game_setup` reads them,
`to_events` plays each reading of a turn, and `choose_reading` picks one. `writer` goes back to
text. At the edge, `importers` reads spreadsheets, and `migrations` what only earlier releases
wrote.
"""
