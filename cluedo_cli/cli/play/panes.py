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
    width,
    wrapped,
)
from cluedo_cli.cli.text.advice import reasons_text, threat_lines
from cluedo_cli.cli.text.notepad import short_names
from cluedo_cli.game.actions import Wait
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.game import seats_out
from cluedo_cli.live.view import View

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


def threat_pane(view: View, outlook: Outlook | CluedoError | None) -> list[Line]:
    if not (view.shows_advice and isinstance(outlook, Outlook)):
        return []
    return threat_lines(outlook.now.threat)
