from typing import Annotated, Literal

import typer

from cluedo_cli.advice.ranking import rank_suggestions
from cluedo_cli.cli.inquiry import Inquiry
from cluedo_cli.cli.naming import card_called
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.reports.report import Report
from cluedo_cli.cli.reports.scores import scores_data, scores_text
from cluedo_cli.cli.running import Run
from cluedo_cli.game.deck import ROOM
from cluedo_cli.game.errors import CluedoError


@with_shared_options()
def suggest(
    run: Run,
    files: Files = None,
    room: Annotated[
        list[str] | None, typer.Option(metavar="R", help="Only in this room. Repeatable.")
    ] = None,
    top: Annotated[int, typer.Option(metavar="N", min=0, help="How many; 0 is all.")] = 10,
    by: Annotated[
        Literal["information", "entropy", "envelopes"], typer.Option(help="The score to rank by.")
    ] = "information",
) -> int:
    """My suggestions with their scores, best first."""

    def ask(inquiry: Inquiry) -> Report:
        game, deck = inquiry.game, inquiry.game.table.deck
        if game.me is None:
            raise CluedoError(
                "usage", "`suggest` must know whose notes these are: add a `me:` line"
            )
        rooms = [card_called(inquiry.log, name, ROOM) for name in room or ()]
        ranking = rank_suggestions(game, game.me, inquiry.pool, inquiry.odds, run.seed, by, rooms)
        ranking = ranking._replace(scores=ranking.scores[: top or None])
        return Report(
            lambda: scores_data(deck, ranking), lambda: scores_text(deck, ranking, "Suggestion")
        )

    return run.answer(files, ask)
