"""`cluedo puzzle`: logs to solve by hand, written as they are made so that memory stays flat."""

import gc
import sys
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal

import typer

from cluedo_cli.assistant.results.puzzle import Puzzle, make_puzzle
from cluedo_cli.cli.options import EditionName, with_shared_options
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.terminal import Line, columns, pane, text_of
from cluedo_cli.cli.text.explanation import steps_text
from cluedo_cli.wording.places import by_turns
from cluedo_cli.wording.proofs import finding_steps
from cluedo_cli.wording.puzzles import answer_of


@with_shared_options("assume", "upto", "tolerate", "board_file")
def puzzle(
    run: Run,
    level: Annotated[
        Literal["easy", "medium", "hard", "expert"],
        typer.Option(help="The hardest step that it needs."),
    ] = "medium",
    players: Annotated[int, typer.Option(metavar="N", help="How many sit at the table.")] = 4,
    edition: EditionName = "classic",
    count: Annotated[
        int, typer.Option(metavar="N", min=1, help="They take the seeds from --seed upwards.")
    ] = 1,
    answer: Annotated[
        bool, typer.Option("--answer", help="Add the envelope and a worked solution.")
    ] = False,
) -> int:
    """A log to solve by hand: it fixes the envelope, with no turn to spare."""
    # On a terminal, the puzzles themselves show the progress.
    quiet = sys.stdout is None or sys.stdout.isatty()
    with progress("Dealing", count, quiet, run.color) as advance:
        for seed in range(run.seed, run.seed + count):
            text = partial(_text, is_first=seed == run.seed, with_answer=answer)
            run.show(make_puzzle(level, players, edition, seed), Renderers(text))
            advance()
            if count > 1:
                gc.collect(0)  # proofs refer to themselves, and `main` collects seldom
    return 0


def _text(found: Puzzle, is_first: bool, with_answer: bool) -> Iterator[Line]:
    if not is_first:
        yield ""
    yield from found.log.splitlines()
    if with_answer:
        # On paper or in a mail, nobody counts lines.
        steps = finding_steps(found.game, found.solution, by_turns(found.game))
        with pane(columns() - len("# ")):
            worked = list(steps_text(steps))
        yield ""
        yield f"# {answer_of(found.game.table.deck, found.envelope)}"
        yield from (f"# {text_of(line)}" for line in worked)
