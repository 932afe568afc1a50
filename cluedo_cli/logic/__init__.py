"""Certainty: CNF, deduction, clashes and proofs. Only this folder knows python-sat."""
