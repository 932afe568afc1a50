"""A refereed game as a log."""

from collections.abc import Iterator

from cluedo_cli.game.events import Accusation, Event, Play
from cluedo_cli.game.game import Game
from cluedo_cli.game.turns import same_turn
from cluedo_cli.log.records import events_text, record_text


def log_lines(view: Game) -> Iterator[str]:
    table, deck = view.table, view.table.deck
    seats = [
        {"name": name, "token": None if token is None else deck.names[token], "hand_size": size}
        for name, token, size in zip(table.players, table.tokens, table.hand_sizes, strict=True)
    ]
    headers: dict[str, object] = {"players": seats}
    if view.me is not None:
        headers |= {"me": table.players[view.me], "hand": deck.named(view.hand)}
    headers |= {"first": table.players[view.first], "board": "classic" if view.board else "none"}
    yield from (record_text({"header": key, "value": value}) for key, value in headers.items())
    yield ""
    yield from (events_text(turn, table) for turn in _turns(view.events))


def _turns(events: tuple[Event, ...]) -> list[list[Play]]:
    """A line for each turn, and one more for an accusation."""
    turns: list[list[Play]] = []
    for event in events:
        assert isinstance(event, Play)
        if turns and same_turn(turns[-1][-1], event) and not isinstance(event, Accusation):
            turns[-1].append(event)
        else:
            turns.append([event])
    return turns
