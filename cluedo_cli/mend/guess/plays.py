"""The suggestion or the accusation that a line tells of."""

import re
from collections.abc import Sequence

from cluedo_cli.game.deck import Card
from cluedo_cli.game.events import Accusation, Event, Move, Roll, Suggestion
from cluedo_cli.game.game import Game, seats_gone
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, current_turn
from cluedo_cli.mend.guess.forms import Guess, fits
from cluedo_cli.mend.guess.gist import PLAYERS
from cluedo_cli.mend.guess.mentions import Mention
from cluedo_cli.mend.guess.replies import with_replies
from cluedo_cli.mend.guess.trios import NamedTrio, trio_in

_ASKING = {"ask", "say", "think", "accuse"}
# Naming cards states no fact, so unknown words may stand in the opening of a turn.
_OPENING = {
    *_ASKING,
    *("card", "stop", "and", "or", "at", "to", "by", "arrow", "can", "also", "same", "instead"),
    *("enter", "passage", "roll", "number", "one", "lost", "kind", "suspect", "weapon", "room"),
    *("unknown", "chat", "padding", "someone", "wrong", "right"),
}
_LEAD_IN = """((me|unknown|at|to|enter|chat|ordinal|has|one|saw|stop|and)* (stop|but|and))?
    (chat|stop|and|but|ask|arrow|number|one|ordinal|to|by|enter|unknown)*"""
_NOT_IN_A_VERDICT = {"stop", "and", "but", "has", "can", "arrow", "saw", "at", "envelope", "chat"}
_MOST_UNKNOWN = 3


def plays_in(game: Game, gist: Sequence[Mention]) -> list[Guess]:
    """The play with any move before it. If its replies aren't sure, it has none."""
    if (trio := trio_in(game.table.deck, gist) or _same_again(gist)) is None:
        return []
    start, end, seat = _opening(game, gist, trio)
    opening, before, after = gist[start:end], gist[:start], gist[end:]
    cues = _cues_of_opening(opening, seat)
    cards = _completed(game, trio.cards, cues)
    is_asked = len(cards) == 3 or (len(cards) == 2 and cues & {*_ASKING, "lost"})
    is_asked = is_asked or (len(cards) == 2 and any(m.cue == "lost" for m in after))
    unknown = sum(mention.cue == "unknown" for mention in opening)
    if seat is None or not is_asked or not cues <= _OPENING or unknown > _MOST_UNKNOWN:
        return []
    if fits(_LEAD_IN, before):
        before = []
    if "accuse" in cues:
        told = [m for m in opening if m.cue in ("wrong", "right")]
        if (right := verdict_in([*before, *told, *after], seat)) is not None:
            is_named = any(mention.seat == seat and not mention.cards for mention in opening)
            accusers = [seat] if is_named else _likely_accusers(game, seat)
            return [Guess((Accusation(0, accuser, cards, right),)) for accuser in accusers]
        if not (before or told or after):
            endings = (Accusation(0, seat, cards, right) for right in (False, True))
            return [Guess((ending,), is_choice=True) for ending in endings]
    asking = Suggestion(0, seat, cards, absent=frozenset(seats_gone(game)))
    said = [*before, Mention("", "stop"), *after] if before else after
    replied = with_replies(game, asking, said)
    if replied and replied.replies:
        return [Guess((*_moves_in(opening, seat), replied))]
    is_belief = "think" in cues and not any(m.cue == "pending" for m in after)
    if before or is_belief or cues & {"accuse", "wrong", "right"}:
        return []
    return [Guess((*_moves_in(opening, seat), asking), is_partial=replied is None)]


def _likely_accusers(game: Game, in_turn: Seat) -> list[Seat]:
    """The player in turn, the one who has just played, and me."""
    last = current_turn(game).last
    return [seat for seat in (in_turn, last.seat if last else None, game.me) if seat is not None]


def verdict_in(said: Sequence[Mention], seat: Seat) -> bool | None:
    """Whether this player's accusation was right, or None if these words don't settle it."""
    rest = [m for m in said if m.cue not in _NOT_IN_A_VERDICT and m.seat != seat]
    if fits("(wrong|pass|not right)+ | not", rest):
        return False
    return True if fits("(right|win|yes)+", rest) else None


def _same_again(gist: Sequence[Mention]) -> NamedTrio | None:
    return next((NamedTrio((), at, at + 1) for at, m in enumerate(gist) if m.cue == "same"), None)


def _opening(game: Game, gist: Sequence[Mention], trio: NamedTrio) -> tuple[int, int, Seat | None]:
    """Where the words that tell who named the cards start and end, and who that was."""
    end = trio.end
    if fits("stop? ask by (player|me)", gist[end : end + 3]):
        return trio.start, end + 3, gist[end + 2].seat
    if end < len(gist) and gist[end].cue in ("ask", "accuse", "think"):
        end += 1  # the verb comes last in German and Dutch
    named = [at for at, mention in enumerate(gist[:end]) if mention.cue in PLAYERS]
    subjects = [at for at in named if gist[at + 1].cue in _ASKING]
    if named := subjects[:1] or named[-1:]:
        is_verb_first = fits("(wrong|right)? (ask|accuse) by?", gist[: named[0]])
        return 0 if is_verb_first else min(named[0], trio.start), end, gist[named[0]].seat
    turn = current_turn(game)
    is_past = any(m.cue in _ASKING and m.word.endswith("ed") for m in gist[:end])
    is_shown_to_me = any(fits("show me", gist[at : at + 2]) for at in range(end, len(gist)))
    if is_past or is_shown_to_me:
        return 0, end, game.me
    is_named = not any(m.cue in ("unknown", "someone") for m in gist[: trio.start])
    return 0, end, turn.seat if is_named and turn.replier is None else None


def _cues_of_opening(opening: Sequence[Mention], seat: Seat | None) -> set[str]:
    """Its cues, less those that are harmless where they stand."""
    cues = " ".join(m.cue for m in opening if m.seat is None or m.seat != seat)
    cues = re.sub("(me )?(lost|not hear)", "lost", cues)
    found = set(cues.removeprefix("question").split())  # "Bob? Green, Rope, Hall"
    return found - {"has", "but"} if found & {"ask", "accuse"} else found


def _completed(game: Game, cards: tuple[Card, ...], cues: set[str]) -> tuple[Card, ...]:
    """The cards, with those that "the same" stands for, or the room that was just entered."""
    turn, category = current_turn(game), game.table.deck.category
    last = next((e for e in reversed(game.events) if isinstance(e, Suggestion)), None)
    implied: tuple[Card, ...] = last.cards if last and "same" in cues else ()
    if turn.phase == Phase.MOVED and isinstance(turn.last, Move) and isinstance(turn.last.to, int):
        implied += (turn.last.to,)
    return tuple(sorted({category(card): card for card in (*implied, *cards)}.values()))


def _moves_in(opening: Sequence[Mention], seat: Seat) -> list[Event]:
    cues = {mention.cue for mention in opening}
    if "passage" in cues:
        return [Move(0, seat, None)]
    total = next((m.number for m in opening if m.number and "roll" in cues), None)
    return [Roll(0, seat, total)] if total else []
