"""What the names in a statement mean: cards, players, and the table of a log that lists none."""
