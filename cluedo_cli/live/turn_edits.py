"""The edits that note a turn or correct one, from cards and players rather than from text."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from cluedo_cli.game.actions import Accuse, Action, Pass, RollDice, Show, Suggest, TakePassage, Walk
from cluedo_cli.game.board import NOWHERE
from cluedo_cli.game.corrections import (
    as_facts,
    by_another,
    late_replies,
    my_cards_among,
    with_late_show,
    with_my_card,
    with_reply,
    without_inferred_passes,
)
from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import (
    Accusation,
    Event,
    Leaving,
    MayHaveShown,
    Move,
    Passed,
    Play,
    Reply,
    Showed,
    Sighting,
    Skip,
    Skipped,
    Suggestion,
    Verb,
)
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import as_noted, asked, noted_replies, went_unanswered, yet_to_reply
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import current_turn
from cluedo_cli.live.legal_moves import awaiting_my_card
from cluedo_cli.log.edits import Edit, Events, Insert, Replace
from cluedo_cli.log.reader import Log
from cluedo_cli.wording.errors import playing

Ending = Literal["all heard", "someone", "missed", "not yet"]

# What a reply that is kept as a fact still says, once it is about other cards.
_OF_ANY_CARD: dict[Verb, Verb] = {"lacks": "lacks", "has": "has one of", "has one of": "has one of"}


class WhoShowed(NamedTuple):
    """The replies as they are tapped: only who showed. The passes follow from the seating."""

    shows: Sequence[Showed] = ()
    ending: Ending = "all heard"
    is_out_of_turn: bool = False  # those before the one who showed were never asked


def adding(log: Log, line: int, event: Event) -> Insert:
    """A new event, before this line or past the last."""
    return Insert(line, Events(log.game.table, (event,)))


def replacing(log: Log, old: Event, new: Iterable[Event], gone: Sequence[Event] = ()) -> Replace:
    """New events in place of one. The others on its line stay, unless they are `gone`."""
    on_line = [event for event in _on_line(log, old.line) if event not in gone]
    at = on_line.index(old)
    return Replace(old.line, Events(log.game.table, (*on_line[:at], *new, *on_line[at + 1 :])))


def pinning(log: Log, lines: Iterable[int]) -> list[Edit]:
    """Name the player of each of these lines that leaves it to the order of the seats."""
    nameless = (_on_line(log, line) for line in lines if line in log.nameless)
    return [replacing(log, events[0], events[:1]) for events in nameless if events]


def play_on(log: Log, line: int) -> Suggestion | Accusation:
    for event in _on_line(log, line):
        if isinstance(event, Suggestion | Accusation):
            return event
    raise CluedoError("usage", playing.NO_PLAY_THERE(line=line))


def _on_line(log: Log, line: int) -> list[Event]:
    return [event for event in log.game.events if event.line == line]


def new_suggestion(
    log: Log, line: int, seat: Seat, cards: Sequence[Card], who: WhoShowed
) -> Insert:
    gone = (e.seat for e in log.game.events if isinstance(e, Leaving) and e.line < line)
    asking = Suggestion(0, seat, tuple(sorted(cards)), absent=frozenset(gone))
    return adding(log, line, _answered(log.game, asking, who))


def more_replies(log: Log, who: WhoShowed) -> Replace:
    """Reply to the suggestion that is waiting."""
    turn = current_turn(log.game)
    if turn.replier is None or not isinstance(turn.last, Suggestion):
        raise CluedoError("usage", playing.NO_REPLY_AWAITED)
    return replacing(log, turn.last, [_answered(log.game, turn.last, who)])


def my_move(log: Log, line: int, action: Action) -> Edit:
    """The edit that notes a move of mine. `line` is the log's next."""
    game = log.game
    match action, game.me:
        case Suggest(trio), int(me):
            return adding(log, line, Suggestion(0, me, trio))
        case Walk(path), int(me):
            return adding(log, line, Move(0, me, path[-1] if path else NOWHERE))
        case TakePassage(), int(me):
            return adding(log, line, Move(0, me, None))
        case Show(card), int(me) if current_turn(game).replier == me:
            return more_replies(log, WhoShowed([Showed(me, card)], "not yet"))
        case Show(card), int(me):
            asking = awaiting_my_card(game)
            if asking is None or card not in my_cards_among(game, asking):
                raise CluedoError(
                    "usage", playing.NO_CARD_AWAITED(card=game.table.deck.spoken(card))
                )
            named = replace(asking, cards=tuple(sorted({*asking.cards, card})))
            return replacing(log, asking, [with_reply(named, Showed(me, card))])
        case Pass(), int(me):
            return _replying(log, Passed(me))
        case RollDice(), _:
            raise CluedoError("usage", playing.ROLL_IS_UNKNOWN)
        case Accuse(), _:
            raise CluedoError("usage", playing.VERDICT_IS_UNKNOWN)
    raise CluedoError("usage", playing.NO_MOVE_ADVISED)


def skipping(log: Log, line: int, seat: Seat | None = None) -> Edit:
    """A turn, or the awaited reply, went by unnoted."""
    turn = current_turn(log.game)
    if turn.seat is None:
        raise CluedoError("usage", playing.GAME_IS_OVER)
    if turn.replier is not None:
        return _replying(log, Skipped(turn.replier if seat is None else seat))
    return adding(log, line, Skip(0, turn.seat if seat is None else seat))


def _replying(log: Log, reply: Reply) -> Replace:
    asking = current_turn(log.game).last
    if not isinstance(asking, Suggestion) or reply.seat not in yet_to_reply(log.game.table, asking):
        raise CluedoError("usage", playing.HAS_REPLIED)
    replied = as_noted(log.game.table, asking, [*noted_replies(asking), reply])
    return replacing(log, asking, [replied or asking])


def change_who_showed(log: Log, line: int, who: WhoShowed) -> Replace:
    asking = play_on(log, line)
    if not isinstance(asking, Suggestion):
        raise CluedoError("usage", playing.NO_PLAY_THERE(line=line))
    return change_replies(log, asking, _answered(log.game, replace(asking, replies=()), who))


def change_replies(log: Log, asking: Suggestion, answered: Suggestion) -> Replace:
    """Give a suggestion other replies. What was seen or heard from seats beyond them stays."""
    table, replied = log.game.table, {reply.seat for reply in answered.replies}
    shown = {show.card for show in answered.shows}
    # "Nobody" was the very slip, so its passes go. So does a show whose card I didn't see.
    heard = [] if went_unanswered(table, asking) else noted_replies(asking)
    stated = [r for r in heard if isinstance(r, Passed)]
    seen = [r for r in asking.shows if r.card not in (None, *shown) and r.seat != log.game.me]
    lasting: list[Reply] = [*stated, *seen]
    beyond = [reply for reply in lasting if reply.seat not in replied]
    replies = (r if r not in stated else Passed(r.seat) for r in answered.replies)
    late = late_replies(table, asking, _on_line(log, asking.line))
    gone = [f for f in late if f.verb != "has" or f.holder in replied or f.cards[0] in shown]
    kept = replace(answered, replies=tuple(replies))
    return replacing(log, asking, [kept, *as_facts(asking, beyond)], gone)


def late_show(log: Log, asking: Suggestion, show: Showed) -> Replace:
    """A player who had passed found a card after all. The replies after theirs stay, as facts."""
    table = log.game.table
    events = without_inferred_passes(table, asking, with_late_show(table, asking, show))
    return replacing(log, asking, (with_my_card(log.game, event) for event in events))


def change_verdict(log: Log, line: int, right: bool) -> Replace:
    accusation = play_on(log, line)
    if not isinstance(accusation, Accusation):
        raise CluedoError("usage", playing.NO_PLAY_THERE(line=line))
    return replacing(log, accusation, [replace(accusation, right=right)])


def change_card(log: Log, line: int, category: int, card: Card | None) -> Replace:
    """Put this card in place of the one of its category. None says that it wasn't caught."""
    play = play_on(log, line)
    kept = [old for old in play.cards if log.game.table.deck.category(old) != category]
    cards = tuple(sorted(kept if card is None else [*kept, card]))
    if isinstance(play, Accusation):
        return replacing(log, play, [replace(play, cards=cards)])

    def mended(reply: Reply) -> Reply:
        if not isinstance(reply, Showed | MayHaveShown) or reply.card in (None, *kept):
            return reply
        # Which card I showed depends on my hand, and not on what was misheard.
        return replace(reply, card=None if reply.seat == log.game.me else card)

    late = late_replies(log.game.table, play, _on_line(log, line))
    facts: list[Sighting] = []
    for fact in late:
        if set(fact.cards) <= set(kept):
            facts.append(fact)
        elif fact.verb == "lacks" or card is not None:
            facts.append(replace(fact, cards=cards, verb=_OF_ANY_CARD[fact.verb]))
    asking = replace(play, cards=cards, replies=tuple(map(mended, play.replies)))
    return replacing(log, play, [with_my_card(log.game, asking), *facts], late)


def change_player(log: Log, play: Play, seat: Seat) -> Replace:
    """Make a turn this player's."""
    table, on_line = log.game.table, _on_line(log, play.line)
    if seat == play.seat:
        raise CluedoError("usage", playing.ASKER_ALREADY(player=table.players[seat]))
    if isinstance(play, Suggestion) and any(show.seat == seat for show in play.shows):
        raise CluedoError("usage", playing.ASKER_SHOWED(player=table.players[seat]))

    def moved(event: Event) -> Event:
        if not isinstance(event, Play) or event.seat != play.seat:
            return event
        if isinstance(event, Suggestion):
            return by_another(table, event, seat)
        return replace(event, seat=seat)

    late = late_replies(table, play, on_line) if isinstance(play, Suggestion) else []
    events = (
        e for e in on_line if not (isinstance(e, Sighting) and e in late and e.holder == seat)
    )
    return Replace(play.line, Events(table, tuple(map(moved, events))))


def _answered(game: Game, asking: Suggestion, who: WhoShowed) -> Suggestion:
    table, waiting = game.table, yet_to_reply(game.table, asking)
    replies: list[Reply] = list(who.shows)
    if any(show.seat not in waiting for show in who.shows):
        raise CluedoError("usage", playing.HAS_REPLIED)
    silent = [seat for seat in waiting if seat not in (show.seat for show in who.shows)]
    if who.ending == "someone" and silent:
        replies += map(MayHaveShown, silent) if silent[1:] else map(Showed, silent)
    elif who.ending == "missed":
        replies += map(Skipped, silent)
    elif who.ending == "all heard" and table.all_answer:
        # I may leave my own reply out, since my hand tells what it was.
        i_show = not set(asking.cards).isdisjoint(game.hand)
        replies += (Showed(s) if s == game.me and i_show else Passed(s) for s in silent)
    elif who.ending == "all heard" and not who.shows:
        # "Nobody" speaks of the seats that were only taken to have passed, too.
        stated = {reply.seat for reply in noted_replies(asking)}
        replies += (Passed(seat) for seat in asked(table, asking) if seat not in stated)
    cards = {*asking.cards, *(show.card for show in who.shows if show.card is not None)}
    is_out_of_turn = who.is_out_of_turn and bool(who.shows)
    named = replace(asking, cards=tuple(sorted(cards)), is_out_of_turn=is_out_of_turn)
    if (answered := as_noted(table, named, [*noted_replies(asking), *replies])) is None:
        raise CluedoError("usage", playing.ONLY_THE_FIRST_SHOWS)
    with_card = with_my_card(game, answered)
    assert isinstance(with_card, Suggestion)
    return with_card
