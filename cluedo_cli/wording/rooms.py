"""The list of rooms in words, for a table whose moves aren't noted."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cluedo_cli.advice.rooms import RoomList, RoomPlan, Way
from cluedo_cli.game.deck import ROOM, Card, Deck
from cluedo_cli.game.game import Game
from cluedo_cli.game.movement import Stay
from cluedo_cli.wording.prose import capitalised, joined

NEXT_TURN = "On your next turn, as things stand"
_MOST_NAMED = 3  # of the rooms in the last row


class RoomRow(NamedTuple):
    """Rooms that are as good as each other, and have the same best suspect and weapon."""

    rooms: tuple[Card, ...]
    label: str  # such as "Library or Ballroom"
    pair: str  # such as "Peacock, Revolver"


class RoomsText(NamedTuple):
    """What to do with my turn. The parts are in the order of reading."""

    shortcut: str  # the order to stay or take the passage, or nothing if rolling is best
    shortcut_reason: str
    rolling: str  # the order that the rows complete
    rows: tuple[RoomRow, ...]
    notes: tuple[str, ...]

    @property
    def headline(self) -> str:
        return self.shortcut or "Enter the best room that your roll reaches"


def rooms_text(game: Game, rooms: RoomList) -> RoomsText:
    deck, shortcut = game.table.deck, rooms.shortcut
    rows = _rows(deck, rooms)
    notes = tuple(_notes(game, rooms, rows))
    if shortcut is None:
        rolling = "Enter the best room that your roll reaches, and suggest:"
        return RoomsText("", "", rolling, rows, notes)
    there, pair = deck.spoken(shortcut.to), _pair(deck, rooms.plan_in(shortcut.to))
    order = "Stay in" if isinstance(shortcut, Stay) else "Take the secret passage to"
    reason = "A sure suggestion there is worth more than the average roll."
    if isinstance(shortcut, Stay):  # that I may stay is the news, so it comes first
        reason = _where_i_am(game, rooms, shortcut.to)
        notes = tuple(note for note in notes if note != reason)
    rolling = "If you roll instead, enter the best room in reach, and suggest:"
    return RoomsText(f"{order} {there}, and suggest {pair}", reason, rolling, rows, notes)


def best_room_text(deck: Deck, room: Card, reason: str) -> str:
    """Why the suggestion in the best room is good, to follow the list."""
    return f"In {deck.spoken(room)}: {reason}"


def room_note(rooms: RoomList, plan: RoomPlan) -> str:
    """A word or two for under a room's button, if there is anything to say."""
    if plan.by is None:
        return "just used" if plan.room == rooms.bearings.closed_room else ""
    ways = {Way.STAY: "you may stay", Way.PASSAGE: "by passage"}
    return ways.get(plan.by, "little to learn" if plan.is_poor else "")


def _pair(deck: Deck, plan: RoomPlan) -> str:
    return deck.listed(plan.trio[:ROOM])


def _worth_a_roll(rooms: RoomList) -> list[RoomPlan]:
    return [plan for plan in rooms.open_plans if not plan.is_poor and plan.by != Way.STAY]


def _rows(deck: Deck, rooms: RoomList) -> tuple[RoomRow, ...]:
    alike: dict[tuple[int, str], list[Card]] = {}
    for plan in _worth_a_roll(rooms):
        alike.setdefault((plan.group, _pair(deck, plan)), []).append(plan.room)
    rows = [
        RoomRow(tuple(some), joined(deck.named(some), "or"), pair)
        for (_, pair), some in alike.items()
    ]
    if rows and len(rows[-1].rooms) > _MOST_NAMED:
        rows[-1] = rows[-1]._replace(label="Any other room" if rows[1:] else "Any room")
    return tuple(rows)


def _notes(game: Game, rooms: RoomList, rows: Sequence[RoomRow]) -> Iterator[str]:
    deck = game.table.deck
    if poor := [plan.room for plan in rooms.open_plans if plan.is_poor]:
        yield f"Not worth a turn: {deck.listed(poor)}."
    if rows:
        goals = rows[0].rooms
        goal = joined(map(deck.spoken, goals), "or")
        if len(goals) > 2:
            goal = "the nearest room in the first row"
        yield f"If you reach none, walk toward {goal}."
    if rooms.bearings.room is not None and (where := _where_i_am(game, rooms, rooms.bearings.room)):
        yield where
    if rooms.likely_passage is not None:
        yield _likely_passage(game, rooms, rooms.likely_passage)


def _where_i_am(game: Game, rooms: RoomList, room: Card) -> str:
    """Whether I may suggest in the room that I start in, unless that goes without saying."""
    deck, bearings, plan = game.table.deck, rooms.bearings, rooms.plan_in(room)
    here = deck.spoken(room)
    if plan.by == Way.STAY:
        assert game.me is not None
        start = f"By your house rule you may stay in {here}, and suggest again"
        if bearings.was_dragged and (token := game.table.tokens[game.me]) is not None:
            named = f"{deck.names[token]} was named in {here}"
            start = f"{named}, so you are there, and may suggest without rolling"
        return f"{start}." if rooms.shortcut else f"{start}. But a roll is likely to do better."
    if bearings.closed_room is not None:
        return f"You must leave {here} before you can suggest there again."
    if plan.is_poor:
        return ""
    if game.may_stay:
        return f"If you are still in {here}, your house rule lets you stay, and suggest again."
    return f"{capitalised(here)} counts only if you were moved out of it since your turn."


def _likely_passage(game: Game, rooms: RoomList, to: Card) -> str:
    deck, bearings = game.table.deck, rooms.bearings
    assert bearings.room is not None
    here, there = deck.spoken(bearings.room), deck.spoken(to)
    if game.is_board_known:
        return f"If you are still in {here}, the secret passage to {there} is better than a roll."
    if bearings.is_sure:
        return f"If your board has a secret passage from {here} to {there}, take it instead."
    return f"If you are still in {here}, and a secret passage leads to {there}, take it instead."
