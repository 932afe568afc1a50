"""A game as it is played: set-up, whose turn it is, edits, undo, practice and saving.

A command goes into a `LiveGame`, and a frozen `View` comes out. Start at `opening.py`. Nothing here
imports a terminal or web library, or starts a thread.
"""
