"""Telling when several logs are of one game: copies, exports, and a sync tool's conflict copies."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar
from zlib import crc32

from cluedo_cli.game.events import Accusation, Event, Showed, Suggestion
from cluedo_cli.log.reader import Log

_OPENING = 3  # suggestions and accusations, which are enough to tell one game from another

K = TypeVar("K")


class Fingerprint(NamedTuple):
    """What tells a game from others, however much of it has been logged. JSON can keep it."""

    players: list[str]
    hand: list[str]
    date: str | None
    opening: list[str]
    trail: str  # a checksum for each thing that happened, so an earlier copy's is a prefix

    def may_be_same_game(self, other: Fingerprint) -> bool:
        """Whether the two start alike, and have one hand or a whole opening in common.

        So it holds too for the logs that two players kept of one game.
        """
        shared = min(len(self.opening), len(other.opening))
        if self.players != other.players or self.opening[:shared] != other.opening[:shared]:
            return False
        is_same_hand = self.hand == other.hand and bool(self.hand or shared)
        return is_same_hand or shared == _OPENING


def fingerprint_of(log: Log) -> Fingerprint:
    game = log.game
    deck, players = game.table.deck, [name.casefold() for name in game.table.players]
    plays = islice((e for e in game.events if isinstance(e, Suggestion | Accusation)), _OPENING)
    opening = [f"{players[play.seat]}: {deck.listed(play.cards)}" for play in plays]
    parts = (part for event in game.events for part in _parts_of(event))
    trail = "".join(f"{crc32(repr(part).encode()) & 0xFFFF:04x}" for part in parts)
    hand = sorted(deck.named(game.hand))
    return Fingerprint(sorted(players), hand, log.setup.value("date"), opening, trail)


def _parts_of(event: Event) -> Iterator[object]:
    """An event in the order in which it is noted, since a copy may be made in mid-turn."""
    if not isinstance(event, Suggestion):
        yield replace(event, line=0)
        return
    yield event.seat, event.cards
    for reply in event.replies:
        yield type(reply).__name__, reply.seat
        if isinstance(reply, Showed) and reply.card is not None:
            yield reply.card


def fullest_copies(logs: Mapping[K, tuple[Path, Fingerprint]]) -> dict[K, list[K]]:
    """The fullest log of each game, with those of its copies that have diverged from it.

    Logs are of one game if they have the same players, the same hand of mine and the same opening,
    as far as the shorter goes. With no hand, little tells games apart, so the date must match too.
    """

    def fullest_first(key: K) -> tuple[object, ...]:
        path, mark = logs[key]
        # Of equal logs the original is taken: a copy's name is longer, or it is an export.
        is_export = path.suffix.lower() == ".json"
        return -len(mark.opening), -len(mark.trail), is_export, len(path.name), path

    diverged: dict[K, list[K]] = {}
    by_start: dict[tuple[object, ...], K] = {}
    for key in sorted(logs, key=fullest_first):
        _, mark = logs[key]
        table = (tuple(mark.players), tuple(mark.hand) or mark.date)
        fullest = by_start.setdefault((*table, *mark.opening), key)
        if fullest == key:
            diverged[key] = []
            for length in range(0 if mark.hand else 1, len(mark.opening)):
                by_start.setdefault((*table, *mark.opening[:length]), key)
        elif not logs[fullest][1].trail.startswith(mark.trail):
            diverged[fullest].append(key)
    return diverged
