"""Why a card is where it is, in numbered steps."""

from collections.abc import Iterator, Sequence

from cluedo_cli.assistant.results.explanation import Explained
from cluedo_cli.cli.terminal import Line, heading, wrapped
from cluedo_cli.cli.text.notepad import hands_text
from cluedo_cli.wording.proofs import Sentence


def explanation_text(why: Explained) -> Iterator[Line]:
    if why.holds is None:
        yield from wrapped(why.answer)
    else:
        yield heading(why.answer)
        yield ""
    yield from steps_text(why.steps)
    for title, deal in zip(("This deal fits the log:", "So does this:"), why.deals, strict=False):
        yield ""
        yield heading(title)
        yield from hands_text(deal)


def steps_text(steps: Sequence[Sentence]) -> Iterator[Line]:
    """Yield the steps of a proof, indented by their depth, and numbered if there are several."""
    for number, step in enumerate(steps, 1):
        label = f"{number}. ".rjust(len(str(len(steps))) + 2) + "  " * step.depth
        yield from wrapped(step.text, label if len(steps) > 1 else "")
