"""Joining a game in progress: what a paper notepad has, as lines of a log."""

from cluedo_cli.assistant.form import Entries, Field, Form
from cluedo_cli.assistant.name_lookup import holder_called
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Play
from cluedo_cli.game.game import seats_out
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, current_turn

_NOTHING = ("none", "nothing", "nobody", "no", "-", "unknown")


def ask_notepad(form: Form) -> None:
    table, me = form.game.table, form.game.me
    note = "Copy in your notepad. Later you can add more, such as `Bob has one of Plum, Rope`."

    def ask(question: str, opening: str) -> None:
        nonlocal note
        form.fill(
            Field(question, "none", table.deck.names, note),
            lambda cards: {} if cards.lower() in _NOTHING else {opening: f"{opening} {cards}"},
        )
        note = ""

    for name in (name for seat, name in enumerate(table.players) if seat != me):
        ask(f"{name} holds", f"{name} has")
        ask(f"{name} doesn't hold", f"{name} lacks")
    ask("Other cards that you have crossed off", "envelope lacks")
    form.fill(Field("Who is out", "nobody", table.players), lambda who: _out(form, who))
    if form.game.board and me is not None and me not in seats_out(form.game):
        _ask_place(form, table.players[me])
    playing = [name for seat, name in enumerate(table.players) if seat not in seats_out(form.game)]
    form.fill(Field("Whose turn is it", playing[0], playing), lambda who: _turn(form, who))


def _seat(form: Form, name: str) -> Seat:
    if (seat := holder_called(form.log, name)) not in form.game.table.seats:
        raise CluedoError("usage", "name a player")
    return seat


def _out(form: Form, names: str) -> Entries:
    if names.lower() in _NOTHING:
        return {}
    players = form.game.table.players
    out = sorted({_seat(form, name) for name in names.split(",")})
    if len(out) == len(players):
        raise CluedoError("usage", "then the game is over")
    return {f"out {seat}": f"{players[seat]} is out" for seat in out}


def _ask_place(form: Form, me: str) -> None:
    """The missed turn comes first, since without it I would seem to have come from the start."""
    rooms = form.game.table.deck.rooms
    form.fill(
        Field("Your room, or square", "unknown", rooms),
        lambda place: (
            {"missed": f"{me} skips"}
            | ({} if place.lower() in _NOTHING else {"place": f"{me} moves to {place}"})
        ),
    )


def _turn(form: Form, name: str) -> Entries:
    game, seat = form.game, _seat(form, name)
    players, out, turn = game.table.players, seats_out(game), current_turn(game)
    if seat in out:
        raise CluedoError("usage", f"{players[seat]} is out")
    if not any(isinstance(event, Play) for event in game.events):
        return {"first": f"first: {players[seat]}"}
    if (turn.seat, turn.phase) == (seat, Phase.START):
        return {}
    before = [other for other in (seat, *game.table.after(seat)) if other not in out][-1]
    return {"turn": f"{players[before]} skips"}
