from collections.abc import Iterator
from typing import Annotated

import typer

from cluedo_cli.advice.review import Grade, Review, Reviewed, review
from cluedo_cli.cli.inquiry import Inquiry
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.reports.news import news_data, news_text
from cluedo_cli.cli.reports.report import Data, Report
from cluedo_cli.cli.reports.scores import score_data
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.terminal import Line, Styled, heading, wrapped
from cluedo_cli.game.deck import Deck
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.events import Accusation
from cluedo_cli.game.game import Game
from cluedo_cli.game.prose import counted
from cluedo_cli.odds.arrays import how_many
from cluedo_cli.odds.chances import Odds

_INDENT = " " * 6


@with_shared_options()
def replay(
    run: Run,
    files: Files = None,
    plot: Annotated[
        str | None, typer.Option(metavar="FILE", help="Draw the odds over time, as PNG or SVG.")
    ] = None,
) -> int:
    """The game turn by turn: what each line taught, and how good my suggestions were."""
    if plot is not None:
        from cluedo_cli.cli.reports.plot import check_can_plot, plot_review

        if len(files or ()) > 1:
            raise CluedoError("usage", "--plot draws one log at a time")
        check_can_plot(plot)

    def ask(inquiry: Inquiry) -> Report:
        found = review(inquiry.evidence, run.seed)
        if found.abridged:
            message = (
                "this game is too large to review in full, so some lines or grades are left out"
            )
            inquiry.warnings.append(Remark(message))
        if plot is not None:
            plot_review(found, plot)
        turns = (_turn_data(turn) for turn in found.turns)
        return Report(
            lambda: {"turns": list(turns), "solved_at": found.solved_at},
            lambda: _text(inquiry, found),
        )

    return run.answer(files, ask)


def _turn_data(turn: Reviewed) -> Data:
    odds, deck, grade = turn.odds, turn.odds.table.deck, turn.grade
    return {
        "line": turn.line,
        **news_data(odds.table, turn.learned, turn.ruled_out),
        "envelopes_left": how_many(odds.envelopes),
        "bits_left": odds.bits_left,
        "method": "sample" if odds.deals is None else "exact",
        "standard_error": odds.standard_error,
        "suggestion": grade
        and {
            "mine": score_data(deck, grade.mine),
            "best": score_data(deck, grade.best),
            "error_bits": grade.error_bits,
        },
    }


def _text(inquiry: Inquiry, found: Review) -> Iterator[Line]:
    game, before = inquiry.game, found.start
    speaker = game.before(0)
    yield f"At the start: {_left(before)}"
    for turn in found.turns:
        yield from wrapped(" ".join(inquiry.log.lines[turn.line].split()), f"{turn.line:4}  ")
        if news := news_text(speaker, turn.learned, turn.ruled_out):
            yield from wrapped(news, _INDENT + "+ ")
        if turn.grade:
            yield from wrapped(_verdict(game.table.deck, turn.grade), _INDENT + "> ")
        if turn.odds is not before:
            yield [Styled(f"{_INDENT}= {_left(turn.odds)}", "dim")]
        before = turn.odds
    yield from ("", heading(_ending(game, found.solved_at)))


def _left(odds: Odds) -> str:
    about = "about " if odds.deals is None else ""
    return (
        f"{counted(how_many(odds.envelopes), 'envelope')} and {about}{odds.bits_left:.2f} bits left"
    )


def _verdict(deck: Deck, grade: Grade) -> str:
    mine, best = grade.mine.information_bits, grade.best.information_bits
    worth = f"{mine:.2f} bits" + (
        f" (estimated, within {grade.error_bits:g})" * bool(grade.error_bits)
    )
    if best - mine <= max(grade.error_bits, 0.005):
        return f"Your suggestion was worth {worth}, as good as the best."
    return (
        f"Your suggestion was worth {worth}; {deck.listed(grade.best.trio)} was worth {best:.2f}."
    )


def _ending(game: Game, solved_at: int | None) -> str:
    if solved_at is None:
        return "The log never makes the envelope certain."
    if any(isinstance(e, Accusation) and e.right and e.line == solved_at for e in game.events):
        return f"The envelope was not certain until the accusation on line {solved_at}."
    return f"From line {solved_at} the envelope was certain, and you could have accused."
