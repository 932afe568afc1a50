"""Correcting the set-up in mid-game: the edits that carry every turn over to the new table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple, assert_never

from cluedo_cli.assistant.name_lookup import unplaced
from cluedo_cli.game.corrections import asked_anew
from cluedo_cli.game.deck import Card
from cluedo_cli.game.editions import DECK_HEADERS
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import (
    Accusation,
    Event,
    EveryoneMoves,
    HeldAmong,
    Leaving,
    MayHaveShown,
    Move,
    Passed,
    Peek,
    Reply,
    Roll,
    Showed,
    Sighting,
    Skip,
    Skipped,
    Suggestion,
)
from cluedo_cli.game.replies import asked, went_unanswered
from cluedo_cli.game.table import Holder, Seat, Table
from cluedo_cli.log.edits import Edit, Events, Insert, Remove, Replace, Setting, Unsettled
from cluedo_cli.log.edits_to_text import text_of
from cluedo_cli.log.error_collector import Problems
from cluedo_cli.log.game_setup import Setup
from cluedo_cli.log.line_kinds import outline_of
from cluedo_cli.log.lines import Source
from cluedo_cli.log.marks import mark_note, marks_in
from cluedo_cli.log.reader import Log, read_log

Headers = Mapping[str, Any]  # as in an export, with None for one that is left out

_BOX = ("edition", *DECK_HEADERS)
_ANY_PLAYERS = {"players": [{"name": "Ann"}, {"name": "Bob"}]}  # for reading a deck by itself


def may_have_moved(old_names: Sequence[str], new_names: Sequence[str]) -> bool:
    """Whether a seat now has another's name, so that its player either moved or was misnamed."""
    old = [name.casefold() for name in old_names]
    new = [name.casefold() for name in new_names]
    are_different = len(set(new)) == len(new)  # or else it is simply an error
    return are_different and any(
        now != was and now in old for was, now in zip(old, new, strict=True)
    )


def seats_by_name(old_names: Sequence[str], new_names: Sequence[str]) -> list[Seat | None]:
    """The old seat of each player. A new name in the place of one that went is a renaming."""
    old, new = ([name.casefold() for name in names] for names in (old_names, new_names))
    gone = [seat for seat, name in enumerate(old) if name not in new]
    renamed = iter(gone if len(old) == len(new) else ())
    return [old.index(name) if name in old else next(renamed, None) for name in new]


def header_retyped(log: Log, text: str) -> list[Edit] | None:
    """The edits for a header that is typed anew, or None if the text is no header."""
    if not (keys := list(outline_of(Source({1: text}), Problems()).headers)):
        return None
    key, old = keys[0], _headers_of(log)
    # Leave out the headers that name what this one may rename.
    if key in _BOX:
        others = {k: old.get(k) for k in _BOX if k != key != "edition"} | _ANY_PLAYERS
    else:
        naming = ("me", "first", "hand") if key == "players" else ()
        others = {k: value for k, value in old.items() if k not in (key, *naming)}
    value = _setup_of(others, text).value(key)
    if key != "players":
        return setup_edits(log, {key: value})
    came_from = seats_by_name(log.game.table.players, [seat["name"] for seat in value])
    if all(seat == {"name": seat["name"], "token": None, "hand_size": None} for seat in value):
        value = [  # the names alone will do: each keeps their token and hand size
            seat if was is None else old["players"][was] | {"name": seat["name"]}
            for seat, was in zip(value, came_from, strict=True)
        ]
    return setup_edits(log, {key: value}, came_from)


def setup_edits(log: Log, values: Headers, came_from: Sequence[Seat | None] = ()) -> list[Edit]:
    """Give some headers new values, and keep the meaning of every other line.

    `came_from` has the old seat of each of the new `players`, or None for a newcomer. A line that
    names a player or a card that has gone is kept as unsettled.
    """
    old, table = _headers_of(log), log.game.table
    came_from = came_from or table.seats
    is_new_box = values.get("edition", old.get("edition")) != old.get("edition")
    headers = {**old, **dict.fromkeys(DECK_HEADERS if is_new_box else ()), **values}
    box = _setup_of({key: headers.get(key) for key in _BOX} | _ANY_PLAYERS)
    cards = _counterparts(log.setup, box)
    names = {table.deck.names[was]: box.game.table.deck.names[now] for was, now in cards.items()}
    seated = zip(came_from, headers["players"], strict=True)
    players = {table.players[was]: seat["name"] for was, seat in seated if was is not None}
    headers |= {key: players.get(old.get(key, "")) for key in ("me", "first") if key not in values}
    headers["players"] = [s | {"token": names.get(s.get("token"))} for s in headers["players"]]
    edits: list[Edit] = []
    for key in ("hand", "face up"):
        listed = headers.get(key) or ()
        is_usable = all(card in names for card in listed) and (key != "hand" or headers["me"])
        if listed and not is_usable and (line := log.setup.line(key)):
            edits.append(Replace(line, Unsettled(Setting(key, listed))))
        if listed:
            headers[key] = [names[card] for card in listed] if is_usable else None
    is_new_deal = len(came_from) != len(table.seats) or len(box.game.table.deck.cards) != len(
        table.deck.cards
    )
    new = _dealt(headers, is_new_deal)
    edits += _header_edits(log, new, {edit.line for edit in edits})
    holders = {was: seat for seat, was in enumerate(came_from) if was is not None}
    new_holders = new.game.table.holder_names
    for holder in table.holders[table.envelope :]:
        if table.holder_names[holder] in new_holders:
            holders[holder] = new_holders.index(table.holder_names[holder])
    return edits + _Carrier(table, new.game.table, holders, cards).edits(log)


def _headers_of(log: Log) -> dict[str, Any]:
    return {key: value for key, (_, value) in log.setup.headers.items()}


def _setup_of(headers: Headers, *more: str) -> Setup:
    lines = [text_of(Setting(key, value)) for key, value in headers.items() if value is not None]
    try:
        return read_log(Source(dict(enumerate([*lines, *more], 1)))).setup
    except CluedoError as error:
        raise unplaced(error) from None


def _dealt(headers: Headers, is_new_deal: bool) -> Setup:
    """Read the headers. Hand sizes that were for other players or another deck are forgotten."""
    try:
        return _setup_of(headers)
    except CluedoError:
        if not is_new_deal:
            raise
    unsized = [seat | {"hand_size": None, "size_unknown": True} for seat in headers["players"]]
    return _setup_of({**headers, "players": unsized})


def _counterparts(old: Setup, new: Setup) -> dict[Card, Card]:
    """Each old card's new one: that with the same place on the board, or else the same name."""
    found: dict[Card, Card] = {}
    decks = old.game.table.deck, new.game.table.deck
    for olds, news in zip(*(deck.categories for deck in decks), strict=True):
        by_place = {new.cards.faces[c].replaces or new.cards.faces[c].name: c for c in news}
        by_name = {new.cards.faces[card].name: card for card in news}
        for card in olds:
            face = old.cards.faces[card]
            same = by_place.get(face.replaces or face.name, by_name.get(face.name))
            if same is not None and same not in found.values():
                found[card] = same
        # One name that differs is a card that was misspelt.
        gone, come = set(olds) - set(found), set(news) - set(found.values())
        if len(gone) == len(come) == 1:
            found[gone.pop()] = come.pop()
    return found


def _header_edits(log: Log, new: Setup, leave: set[int]) -> list[Edit]:
    first_turn = log.game.events[0].line if log.game.events else log.source.last + 1
    below = max((line for line in log.setup.header_lines if line < first_turn), default=0) + 1
    edits: list[Edit] = []
    for key in {**log.setup.headers, **new.headers}:
        line, value = log.setup.line(key), new.value(key)
        if line in leave or (line and value == log.setup.value(key)):
            continue
        if line:
            edits.append(Remove(line) if value is None else Replace(line, Setting(key, value)))
        elif value is not None:
            edits.append(Insert(below, Setting(key, value)))
    return edits


class _Carrier(NamedTuple):
    """Carries events over to a new table. A holder or a card that has gone is a `KeyError`."""

    old: Table
    new: Table
    holders: Mapping[Holder, Holder]
    cards: Mapping[Card, Card]

    def edits(self, log: Log) -> list[Edit]:
        """Rewrite each line that the new headers would make read otherwise."""
        is_renamed = self.new.deck != self.old.deck or {*self.new.players} != {*self.old.players}
        is_reseated = self.new.players != self.old.players
        edits: list[Edit] = []
        for line, on_line in groupby(log.game.events, lambda event: event.line):
            was = Events(self.old, tuple(on_line))
            try:
                now = Events(self.new, tuple(e for one in was.events for e in self._event(one)))
            except KeyError:
                edits.append(Replace(line, Unsettled(was)))
                continue
            is_nameless = is_reseated and not log.nameless.isdisjoint(log.whole([line]))
            if not now.events:
                edits.append(Remove(line))
            elif is_renamed or is_nameless or text_of(now) != text_of(was):
                edits.append(Replace(line, now))
        return edits + (self._marks(log) if is_renamed else [])

    def _marks(self, log: Log) -> list[Edit]:
        """Write my marks under the new names. One of a player or card that has gone is left."""
        edits: list[Edit] = []
        for mark in marks_in(log):
            if mark.holder in self.holders and mark.card in self.cards:
                moved = mark._replace(holder=self.holders[mark.holder], card=self.cards[mark.card])
                is_first = not edits or edits[-1].line != mark.line
                edits.append(
                    (Replace if is_first else Insert)(mark.line, mark_note(self.new, moved))
                )
        return edits

    def _event(self, event: Event) -> Sequence[Event]:
        holders = self.holders
        match event:
            case Skip() | Leaving() if event.seat not in holders:
                return ()
            case Suggestion():
                return self._suggestion(event)
            case Accusation():
                return [replace(event, seat=holders[event.seat], cards=self._all(event.cards))]
            case Sighting():
                return [replace(event, holder=holders[event.holder], cards=self._all(event.cards))]
            case Peek(line, seat, holder, card):
                return [Peek(line, holders[seat], holders[holder], self._card(card))]
            case HeldAmong(line, among, cards):
                return [HeldAmong(line, self._among(among), self._all(cards))]
            case EveryoneMoves():
                return [event]
            case Move(line, seat, int(room)):
                return [Move(line, holders[seat], self.cards[room])]
            case Move() | Roll() | Skip() | Leaving():
                return [replace(event, seat=holders[event.seat])]
            case _:
                assert_never(event)

    def _suggestion(self, asking: Suggestion) -> Sequence[Event]:
        # Only a pass or a skip of somebody who wasn't playing can go without a loss.
        mute = (r for r in asking.replies if isinstance(r, Passed | Skipped))
        gone = [reply for reply in mute if reply.seat not in self.holders]
        moved = replace(
            asking,
            seat=self.holders[asking.seat],
            cards=self._all(asking.cards),
            absent=frozenset(self.holders[s] for s in asking.absent if s in self.holders),
            replies=(),
        )
        unsure = [reply for reply in asking.replies if isinstance(reply, MayHaveShown)]
        if unsure and len(unsure) == len(asked(self.old, asking)):  # "someone shows"
            card = self._card(unsure[0].card)
            anyone = tuple(MayHaveShown(seat, card) for seat in asked(self.new, moved))
            return [replace(moved, replies=anyone)]
        moved = replace(
            moved, replies=tuple(self._reply(r) for r in asking.replies if r not in gone)
        )
        was_asked = [self.holders.get(seat) for seat in asked(self.old, asking)]
        if was_asked == asked(self.new, moved) and self.new.all_answer == self.old.all_answer:
            return [moved]
        return asked_anew(self.new, moved, went_unanswered(self.old, asking))

    def _reply(self, reply: Reply) -> Reply:
        if isinstance(reply, Showed | MayHaveShown):
            reply = replace(reply, card=self._card(reply.card))
        return replace(reply, seat=self.holders[reply.seat])

    def _among(self, among: tuple[Holder, ...]) -> tuple[Holder, ...]:
        if among == tuple(self.old.seats):
            return tuple(self.new.seats)
        if among == tuple(self.old.holders[self.old.envelope :]):
            return tuple(self.new.holders[self.new.envelope :])
        return tuple(sorted(self.holders[holder] for holder in among))

    def _all(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(sorted(self.cards[card] for card in cards))

    def _card(self, card: Card | None) -> Card | None:
        return None if card is None else self.cards[card]
