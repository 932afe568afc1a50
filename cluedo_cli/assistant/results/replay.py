"""The answer of `replay`: a log with its review."""

from dataclasses import dataclass, replace

from cluedo_cli.advice.review import Review, Reviewed, review
from cluedo_cli.assistant.advice_wording import move_text
from cluedo_cli.assistant.inquiry import Inquiry
from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.assistant.results.suggestions import scored
from cluedo_cli.game.errors import Remark
from cluedo_cli.log.reader import Log
from cluedo_cli.odds.arrays import how_many

_ABRIDGED = Remark("this game is too large to review in full, so some lines or grades are left out")


@dataclass(frozen=True, eq=False)
class Replay(Result):
    log: Log
    review: Review

    @property
    def turns(self) -> tuple[Reviewed, ...]:
        return tuple(self.review.turns)

    @property
    def solved_at(self) -> int | None:
        """The first line after which the envelope was certain."""
        return self.review.solved_at

    @property
    def caveats(self) -> tuple[Remark, ...]:
        return (_ABRIDGED,) if self.review.abridged else ()

    def own_keys(self) -> Json:
        return {"turns": [_turn_json(turn) for turn in self.turns], "solved_at": self.solved_at}


def replay(log: Log, inquiry: Inquiry) -> Replay:
    log = replace(log, game=inquiry.evidence.game)  # allowing for a slip may add a pile
    return Replay(log, review(inquiry.evidence, inquiry.seed))


def _turn_json(turn: Reviewed) -> Json:
    odds, table = turn.odds, turn.odds.table
    deck = table.deck
    suggestion = win = None
    if grade := turn.grade:
        suggestion = {
            "mine": scored(deck, grade.mine).to_json(),
            "best": scored(deck, grade.best).to_json(),
            "error_bits": grade.error_bits,
        }
    if judgement := turn.judgement:
        win = {
            "kept": judgement.kept,
            "lost": judgement.lost,
            "best_move": move_text(table, judgement.best_move),
        }
    return {
        "line": turn.line,
        "learned": [
            {"card": deck.names[c], "holder": table.holder_names[h]} for h, c in turn.learned
        ],
        "ruled_out": deck.named(turn.ruled_out),
        "envelopes_left": how_many(odds.envelopes),
        "bits_left": odds.bits_left,
        "method": "sample" if odds.deals is None else "exact",
        "standard_error": odds.standard_error,
        "suggestion": suggestion,
        "win": win,
    }
