"""What the names in a statement mean: cards, players, and the names that headers declare."""
