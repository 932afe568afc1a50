"""Reading a log's text or JSON into a game, and writing it back.

`syntax` makes statements of a line, `names` looks up the names in them, and `storage` deals with
bytes. `reader` puts those together: `outline` finds the headers and `headers` reads them,
`to_events` plays each reading of a turn, and `disambiguate` picks one. `writer` goes back to text.
At the edge, `importers` reads spreadsheets, and `migrations` what only earlier releases wrote.
"""
