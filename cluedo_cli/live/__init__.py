"""A game as it is played: set-up, whose turn it is, edits, undo and practice.

A command goes into a `LiveGame`, and a frozen `View` comes out. What is typed or tapped becomes
edits (`typed_*` and `*_edits`), and the `undo_and_save` saves them. Start at `opening.py`. Nothing
here imports a terminal or web library, or starts a thread.
"""
