"""The words on the screen: the seats, the move and the news, as lines that fit the `pane`."""

from collections.abc import Iterator

from cluedo_cli.assistant.advice_wording import move_text
from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.cli.play.pages import news_lines
from cluedo_cli.cli.play.scene import Scene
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
from cluedo_cli.cli.text.advice import reasons_text
from cluedo_cli.cli.text.notepad import short_names
from cluedo_cli.game.actions import RollDice, Suggest, TakePassage, Wait, Walk
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.game import seats_out

_HELP = Styled("help", "dim", "help")


def seats_bar(scene: Scene) -> Line:
    """The players clockwise, with the one in turn marked."""
    players, out = scene.game.table.players, seats_out(scene.game)
    room = columns() - width(_HELP) - 3
    longest = max(map(width, players))
    while longest > 2 and sum(min(width(name), longest) + 1 for name in players) > room:
        longest -= 1
    cells: list[Cell] = []
    for seat, (name, short) in enumerate(zip(players, short_names(players, longest), strict=True)):
        if seat == scene.seat_in_turn:
            cells += [Styled(f"[{short}]", "bold", name), " "]
        else:
            cells += [Styled(short, "dim" * (seat in out), name), " "]
    spare = columns() - sum(map(width, cells)) - width(_HELP)
    return [*cells, " " * spare, _HELP] if spare >= 0 else cells


def news_pane(scene: Scene) -> list[Line]:
    return news_lines(scene.news) if scene.game.events and scene.shows_notepad else []


def task_pane(scene: Scene) -> list[Line]:
    return painted(wrapped(scene.task), "cyan") if scene.task else []


def move_pane(scene: Scene, is_cramped: bool) -> list[Line]:
    if not scene.shows_advice:
        return []
    if scene.outlook is None:
        return [[Styled("Thinking...", "dim")]]
    if isinstance(scene.outlook, CluedoError):
        return wrapped(f"No advice: {scene.outlook}")
    return list(_move(scene, scene.outlook, is_cramped))


def _move(scene: Scene, outlook: Outlook, is_cramped: bool) -> Iterator[Line]:
    found = outlook.move
    action = found.advice.action
    if action == Wait() and scene.task:
        yield heading("Your move: end your turn.")
    elif action != Wait():
        order = move_text(scene.game.table, action)
        order = f"Your {'next ' * bool(outlook.coming)}move: {order[0].lower()}{order[1:]}."
        yield from painted(wrapped(order, rest="  "), "bold" if outlook.coming else "bold green")
    if is_cramped and isinstance(action, Suggest) and found.action.model == "behaviour":
        # Its last sentence is only the chance to win, which `why` has too.
        cause, stop, _ = found.action.reason.rpartition(". ")
        yield from wrapped(f"{cause}." if stop else found.action.reason)
    elif action != Wait() or not scene.task:
        yield from reasons_text(found, in_brief=True)
    if scene.seat_in_turn is None:
        yield from wrapped("`new` starts the next one.")
    if isinstance(action, RollDice | Walk | TakePassage) and found.next_suggestion:
        yield from wrapped(f"Then suggest {', '.join(found.next_suggestion)}.", rest="  ")
