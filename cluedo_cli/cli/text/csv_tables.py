"""Results as tables, for `--csv`."""

# A command imports only the engines that it uses.
from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from cluedo_cli.cli.csv_writer import Sheet, Value
from cluedo_cli.game.deck import CATEGORIES

if TYPE_CHECKING:
    from cluedo_cli.assistant.results.deduction import Deduction
    from cluedo_cli.assistant.results.odds import NamedOdds
    from cluedo_cli.assistant.results.replay import Replay
    from cluedo_cli.assistant.results.samples import Samples
    from cluedo_cli.assistant.results.season import Season
    from cluedo_cli.assistant.results.suggestions import Suggestions
    from cluedo_cli.assistant.simulation import Tournament


def deduction_sheet(found: Deduction) -> Sheet:
    """A row for each card, with yes, no or maybe for each holder."""
    table = found.certainties.table

    def marks(possible: tuple[str, ...]) -> list[str]:
        mark = "maybe" if len(possible) > 1 else "yes"
        return [mark if holder in possible else "no" for holder in table.holder_names]

    rows = [[card, *marks(possible)] for card, possible in found.holders.items()]
    return Sheet(["card", *table.holder_names], rows, table.deck.names)


def odds_sheet(found: NamedOdds) -> Sheet:
    """A row for each card, with its chance for each holder."""
    table = found.arrays.table
    rows: list[list[Value]] = [[card, *ps.values()] for card, ps in found.cards.items()]
    return Sheet(["card", *table.holder_names], rows, table.deck.names)


def samples_sheet(found: Samples) -> Sheet:
    """A row for each deal, with each card's holder."""
    table = found.pool.table
    return Sheet(table.deck.names, found.holders_by_card(), table.holder_names)


def scores_sheet(found: Suggestions) -> Sheet:
    """A row for each suggestion, with its scores."""
    columns = [*CATEGORIES, "information_bits", "reply_entropy_bits", "envelopes_left"]
    rows = [
        [*s.cards, s.information_bits, s.reply_entropy_bits, s.envelopes_left, found.error_bits]
        for s in found.suggestions
    ]
    return _sheet_in_memory([*columns, "error_bits"], rows)


def replay_sheet(found: Replay) -> Sheet:
    """A row for each turn, and a column for each key of their JSON that ever has a value."""
    from cluedo_cli.assistant.results.replay import turn_json

    turns = [dict(_flattened(turn_json(turn))) for turn in found.turns]
    columns = list(dict.fromkeys(["line", *(key for turn in turns for key in turn)]))
    return _sheet_in_memory(columns, [[turn.get(key) for key in columns] for turn in turns])


def season_sheet(found: Season) -> Sheet:
    """A row for each player at the table, with their record and habits."""
    rows = [
        [one.name, one.games, one.wins, one.wrong_accusations, ". ".join(one.habits)]
        for one in found.players
    ]
    return _sheet_in_memory(["name", "games", "wins", "wrong_accusations", "habits"], rows)


def tournament_sheet(found: Tournament) -> Sheet:
    """A row for each bot, with its record."""
    games = len(found.seeds)
    rows = [[b.name, b.wins, games, b.share, *b.interval, b.forfeits] for b in found.bots]
    return _sheet_in_memory(["bot", "wins", "games", "share", "low", "high", "forfeits"], rows)


def _sheet_in_memory(columns: list[str], rows: list[list[Any]]) -> Sheet:
    """A sheet of rows that are all in memory, so that its names can be taken from its cells."""
    return Sheet(columns, rows, [cell for row in rows for cell in row if isinstance(cell, str)])


def _flattened(keys: dict[str, Any], path: str = "") -> Iterator[tuple[str, Value]]:
    """Yield nested JSON as dotted keys with plain values, leaving out the nulls."""
    for key, value in keys.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{path}{key}.")
        elif isinstance(value, list):
            yield path + key, ", ".join(map(_item_text, value))
        elif value is not None:
            yield path + key, value


def _item_text(item: object) -> str:
    return ": ".join(map(str, item.values())) if isinstance(item, dict) else str(item)
