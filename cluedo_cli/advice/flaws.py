"""What makes a move provably wasted. Logic alone finds these, so they need no estimate."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cluedo_cli.advice.adviser import Adviser
from cluedo_cli.advice.decisions import Decision
from cluedo_cli.game.actions import Accuse, Action, Show, Suggest, Wait
from cluedo_cli.game.deck import Card, Trio
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.game import cards_shown, responders
from cluedo_cli.game.table import Seat
from cluedo_cli.logic.deduce import possible_envelopes


@dataclass(frozen=True)
class KnownCard:
    """My suggestion named a card that a rival was known to hold."""

    card: Card
    holder: Seat


@dataclass(frozen=True)
class NothingAsked:
    """I knew where all three cards of my suggestion were."""


@dataclass(frozen=True)
class NoSuggestion:
    """I could have made a suggestion, which costs nothing, and made none."""


@dataclass(frozen=True)
class MissedAccusation:
    """My turn ended with the envelope certain."""


@dataclass(frozen=True)
class NeedlessCard:
    """I showed a rival a new card, though they had already seen another of the three."""

    seen: Card


@dataclass(frozen=True)
class KnownWrong:
    """I accused a trio that the log had ruled out."""

    card: Card | None  # one that can't be in the envelope, or None if only the three together can't


Flaw = KnownCard | NothingAsked | NoSuggestion | MissedAccusation | NeedlessCard | KnownWrong


def flaw_of(
    adviser: Adviser, decision: Decision, advised: Action, categories: Sequence[int] = range(3)
) -> Flaw | None:
    """What my move wasted that the advised one doesn't. `adviser` has the game up to the move.

    A suggestion is faulted for a known card only in these `categories`, and the first comes first.
    """
    known = adviser.known
    match decision.move, advised:
        case Suggest(mine), Suggest(better) if not known.solved:
            return _flaw_of_suggestion(adviser, mine, better, categories)
        case Wait(), Suggest(better) if not known.solved and None in map(known.holder, better):
            return NoSuggestion()
        case Accuse(mine), _:
            ruled_out = [card for card in mine if known.table.envelope not in known.holders(card)]
            if ruled_out or not possible_envelopes(adviser.evidence.versions, [mine]):
                return KnownWrong(next(iter(ruled_out), None))
        case Wait(), _ if known.solved and advised != Wait():
            return MissedAccusation()
        case Show(), Show(better) if is_needless(decision):
            return NeedlessCard(better)
    return None


def is_needless(reply: Decision) -> bool:
    """Whether I showed a new card, though the asker had seen another of mine among the three."""
    asking = reply.asking
    seen = cards_shown(replace(reply.game, me=None), asking.seat)
    again = [Show(card) for card in asking.cards if card in seen and card in reply.game.hand]
    # Where the log doesn't say which card I showed them, it may have been this very one.
    may_be_seen = [
        Show(card)
        for earlier in reply.game.events
        if isinstance(earlier, Suggestion) and earlier.seat == asking.seat
        if any(show.seat == reply.game.me and show.card is None for show in earlier.shows)
        for card in earlier.cards
    ]
    return bool(again) and reply.move not in [*again, *may_be_seen]


def _flaw_of_suggestion(
    adviser: Adviser, mine: Trio, better: Trio, categories: Sequence[int]
) -> Flaw | None:
    holder_of, rivals = adviser.known.holder, responders(adviser.game, adviser.me)
    for card, other in ((mine[category], better[category]) for category in categories):
        # The advice too may name a rival's card: the room that I am in, or one that is asked last.
        holder = holder_of(card)
        if holder is not None and holder in rivals and holder_of(other) not in rivals:
            return KnownCard(card, holder)
    if None not in map(holder_of, mine) and None in map(holder_of, better):
        return NothingAsked()
    return None
