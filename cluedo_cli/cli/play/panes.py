"""The words on the screen: the seats, the move and the news, as lines that fit the `pane`."""

from collections.abc import Iterator

from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.cli.play.pages import news_lines
from cluedo_cli.cli.play.practice_task import task_of
from cluedo_cli.cli.terminal import (
    Cell,
    Line,
    Styled,
    columns,
    heading,
    painted,
    text_of,
    width,
    wrapped,
)
from cluedo_cli.cli.text.advice import reasons_text, threat_lines
from cluedo_cli.cli.text.notepad import short_names
from cluedo_cli.game.actions import Wait
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.game import seats_out
from cluedo_cli.live.view import View
from cluedo_cli.wording.rooms import RoomsText

_HELP = Styled("help", "dim", "help")


def seats_bar(view: View) -> Line:
    """The players clockwise, with the one in turn marked."""
    players, out = view.game.table.players, seats_out(view.game)
    room = columns() - width(_HELP) - 3
    longest = max(map(width, players))
    while longest > 2 and sum(min(width(name), longest) + 1 for name in players) > room:
        longest -= 1
    cells: list[Cell] = []
    for seat, (name, short) in enumerate(zip(players, short_names(players, longest), strict=True)):
        if seat == view.waiting.in_turn:
            cells += [Styled(f"[{short}]", "bold", name), " "]
        else:
            cells += [Styled(short, "dim" if seat in out else "", name), " "]
    spare = columns() - sum(map(width, cells)) - width(_HELP)
    return [*cells, " " * spare, _HELP] if spare >= 0 else cells


def news_pane(view: View) -> list[Line]:
    return news_lines(view.news) if view.game.events and view.shows_notepad else []


def task_pane(view: View) -> list[Line]:
    return painted(wrapped(task_of(view)), "cyan") if view.practice else []


def move_pane(view: View, outlook: Outlook | CluedoError | None) -> list[Line]:
    if not view.shows_advice:
        return []
    if outlook is None:
        return [[Styled("Thinking...", "dim")]]
    if isinstance(outlook, CluedoError):
        return wrapped(f"No advice: {outlook}")
    return list(_move(view, outlook))


def _move(view: View, outlook: Outlook) -> Iterator[Line]:
    found = outlook.move
    action = found.advice.action
    if found.leads_with_rooms and found.rooms_text:
        yield from _rooms(view, found.rooms_text, is_now=not outlook.coming)
        return
    if action == Wait() and view.practice:
        yield heading("Your move: end your turn.")
    elif action != Wait():
        order = found.order
        label = "Your next move" if outlook.coming else "Your move"
        order = f"{label}: {order[0].lower()}{order[1:]}."
        yield from painted(wrapped(order, rest="  "), "bold" if outlook.coming else "bold green")
    if action != Wait() or not view.practice:
        yield from reasons_text(found, in_brief=True)
    if view.waiting.in_turn is None:
        yield from wrapped("`review` goes over it, and `new` starts the next one.")
    if found.next_step:
        yield from wrapped(found.next_step, rest="  ")


def _rooms(view: View, text: RoomsText, is_now: bool) -> Iterator[Line]:
    """The rooms, best first. A click on one types it, which says that I am there."""
    label, names = "Your move" if is_now else "Your next move", view.game.table.deck.names
    order = f"{label}: {text.headline[0].lower()}{text.headline[1:]}."
    yield from painted(wrapped(order, rest="  "), "bold green" if is_now else "bold")
    if text.shortcut and text.rows:
        yield from wrapped(text.rolling)
    for row in text.rows:
        keys = names[row.rooms[0]] if len(row.rooms) == 1 else ""
        for line in wrapped(f"{row.label}: {row.pair}", "  ", "    "):
            yield [Styled(text_of(line), "", keys)]
    if is_now:
        yield from painted(wrapped("Type your room, and then `ok`."), "cyan")
    yield from (line for note in text.notes for line in wrapped(note))


def threat_pane(view: View, outlook: Outlook | CluedoError | None) -> list[Line]:
    if not (view.shows_advice and isinstance(outlook, Outlook)):
        return []
    return threat_lines(outlook.now.threat)
