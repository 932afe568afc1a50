"""Chances: counting the deals, drawing them, and weighing them by how rivals play.

Deal the cards one at a time. Each holder is a small automaton that follows the dealing, and
their product is a layered graph whose paths are the deals that fit the log.
"""
