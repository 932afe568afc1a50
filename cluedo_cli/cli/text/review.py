"""A game gone over line by line."""

from collections.abc import Iterator

from cluedo_cli.advice.review import Grade
from cluedo_cli.assistant.results.deduction import news_text
from cluedo_cli.assistant.results.review import Replay
from cluedo_cli.cli.terminal import Line, Styled, heading, wrapped
from cluedo_cli.game.deck import Deck
from cluedo_cli.game.events import Accusation
from cluedo_cli.game.game import Game
from cluedo_cli.game.prose import counted
from cluedo_cli.odds.arrays import how_many
from cluedo_cli.odds.chances import Odds

_INDENT = " " * 6


def review_text(found: Replay) -> Iterator[Line]:
    game, before = found.log.game, found.review.start
    speaker = game.before(0)
    yield f"At the start: {_left(before)}"
    for turn in found.turns:
        yield from wrapped(" ".join(found.log.lines[turn.line].split()), f"{turn.line:4}  ")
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
