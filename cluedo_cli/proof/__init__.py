"""Why a deduction holds, in steps that a player can follow.

The solver says what is certain, but its reasoning is no use to a person. This folder reaches
the same conclusion with the rules that people use, and `wording/proofs.py` puts it into words.
"""
