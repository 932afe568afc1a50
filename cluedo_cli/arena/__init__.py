"""Whole games between bots: the referee, the bots and tournaments."""
