"""The name by which `mend/diagnosis.py` knows a step of a proof."""

from cluedo_cli.wording.proofs import Sentence

__all__ = ["Sentence"]
