"""The board: its files, the routes across it, and where the tokens stand."""
