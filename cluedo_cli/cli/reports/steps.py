"""The steps of a proof, numbered."""

from collections.abc import Iterator, Sequence

from cluedo_cli.cli.reports.report import Data
from cluedo_cli.cli.terminal import Line, wrapped
from cluedo_cli.proof.telling import Sentence


def steps_data(steps: Sequence[Sentence]) -> list[Data]:
    return [step._asdict() for step in steps]


def steps_text(steps: Sequence[Sentence]) -> Iterator[Line]:
    for number, step in enumerate(steps, 1):
        label = f"{number}. ".rjust(len(str(len(steps))) + 2) + "  " * step.depth
        yield from wrapped(step.text, label if len(steps) > 1 else "")
