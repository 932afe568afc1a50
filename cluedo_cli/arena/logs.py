"""Write a refereed game as a log, or as a JSON export."""

from collections.abc import Iterator
from dataclasses import replace

from cluedo_cli.game.errors import MAX_LINE_LENGTH
from cluedo_cli.game.events import Accusation, Event, Play
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Deal, Table
from cluedo_cli.game.turns import same_turn
from cluedo_cli.log.records import FORMAT, Record, event_record, events_text, record_text


def log_lines(game: Game, edition: str = "classic") -> Iterator[str]:
    """Yield a game, as one seat saw it, as the lines of a log."""
    yield from map(record_text, _headers(game, edition))
    yield ""
    yield from (events_text(turn, game.table) for turn in _turns(game.events))


def as_logged(game: Game, edition: str, above: int) -> Game:
    """The game with the line numbers that `log_lines` gives it, below so many other lines."""
    lines = {header["header"]: n for n, header in enumerate(_headers(game, edition), above + 1)}
    turns = enumerate(_turns(game.events), max(lines.values()) + 2)
    return replace(
        game,
        events=tuple(replace(event, line=line) for line, turn in turns for event in turn),
        players_line=lines["players"],
        hand_line=lines.get("hand", 0),
        face_up_line=lines.get("face up", 0),
    )


def export_of(game: Game, edition: str = "classic") -> Record:
    """A game, as one seat saw it, as a JSON export, for an outside bot.

    Each event has a line of its own, as it does for a built-in bot, so that the two doubt alike.
    """
    events = ({"events": [event_record(event, game.table)]} for event in game.events)
    lines = enumerate([*_headers(game, edition), *events], 1)
    records = [{"line": number, **record} for number, record in lines]
    return {"format": FORMAT, "source": None, "warnings": [], "log": records}


def deal_lines(table: Table, deal: Deal) -> Iterator[str]:
    """Yield the true deal as comments, each of which is a statement once its `#` is taken off."""
    yield "# The true deal:"
    for holder, name in enumerate(table.holder_names):
        yield f"# {name} has {table.deck.listed(c for c, h in enumerate(deal) if h == holder)}"


def comment_of(text: str) -> str:
    """Turn any text into a one-line comment that a log may have."""
    return f"# {''.join(c if c.isprintable() else ' ' for c in text)}"[:MAX_LINE_LENGTH]


def _headers(game: Game, edition: str) -> list[Record]:
    table, deck = game.table, game.table.deck
    seats = [
        {"name": name, "token": None if token is None else deck.names[token], "hand_size": size}
        for name, token, size in zip(table.players, table.tokens, table.hand_sizes, strict=True)
    ]
    headers: dict[str, object] = {} if edition == "classic" else {"edition": edition}
    headers["players"] = seats
    if game.me is not None:
        headers |= {"me": table.players[game.me], "hand": deck.named(game.hand)}
    if table.face_up:
        headers["face up"] = deck.named(table.face_up)
    if table.face_down:
        headers["face down"] = table.face_down
    headers |= {"first": table.players[game.first], "board": "classic" if game.board else "none"}
    if game.moves_freely:
        headers["movement"] = "free"
    return [{"header": key, "value": value} for key, value in headers.items()]


def _turns(events: tuple[Event, ...]) -> list[list[Event]]:
    """Group the events into lines: one for each turn, and one more for an accusation or a peek."""
    turns: list[list[Event]] = []
    for event in events:
        earlier = turns[-1][-1] if turns else None
        is_in_the_turn = (
            isinstance(earlier, Play) and isinstance(event, Play) and same_turn(earlier, event)
        )
        if is_in_the_turn and not isinstance(event, Accusation):
            turns[-1].append(event)
        else:
            turns.append([event])
    return turns
