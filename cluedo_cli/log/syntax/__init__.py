"""Parsing a line of text into typed statements: tokens, then words, then the grammar."""
