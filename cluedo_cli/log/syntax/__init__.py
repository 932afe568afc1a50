"""A line of text to typed statements: pieces, then words, then the grammar."""
