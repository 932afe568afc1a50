"""Why a card is where it is, in numbered steps."""

from collections.abc import Iterator, Sequence

from cluedo_cli.assistant.results.explanation import Explained
from cluedo_cli.cli.terminal import Line, heading, wrapped
from cluedo_cli.cli.text.notepad import hands_text
from cluedo_cli.proof.wording import Sentence


def explanation_text(why: Explained) -> Iterator[Line]:
    yield from wrapped(why.answer) if why.holds is None else [heading(why.answer), ""]
    yield from steps_text(why.steps)
    for title, deal in zip(("This deal fits the log:", "So does this:"), why.deals, strict=False):
        yield from ("", heading(title), *hands_text(deal))


def steps_text(steps: Sequence[Sentence]) -> Iterator[Line]:
    for number, step in enumerate(steps, 1):
        label = f"{number}. ".rjust(len(str(len(steps))) + 2) + "  " * step.depth
        yield from wrapped(step.text, label if len(steps) > 1 else "")
