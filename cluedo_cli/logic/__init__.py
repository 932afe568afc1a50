"""Certainty: CNF, deduction, and minimal sets of lines. Only this folder knows python-sat."""
