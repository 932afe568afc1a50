"""The parts of the screen, each as lines that fit the current `pane`."""

from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest

from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.cli.play.pages import news_lines
from cluedo_cli.cli.play.scene import Scene
from cluedo_cli.cli.terminal import (
    Cell,
    Line,
    Styled,
    cells_of,
    clipped,
    columns,
    flowed,
    heading,
    painted,
    width,
    wrapped,
)
from cluedo_cli.cli.text.advice import order_text, reasons_text
from cluedo_cli.cli.text.notepad import grid, short_names
from cluedo_cli.game.actions import RollDice, TakePassage, Wait, Walk
from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.game import seats_out
from cluedo_cli.game.prose import percent

SHORTEST_NAME = 8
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


def whole_grid(scene: Scene, longest: int, with_gaps: bool) -> list[Line]:
    odds, table = scene.odds, scene.game.table
    holders = [table.envelope, *(h for h in table.holders if h != table.envelope)]

    def chance(holder: int, card: Card) -> Cell:
        return Styled(percent(odds.cards[holder, card]), "bold" * (holder == table.envelope))

    lines = grid(odds.known, chance, holders, longest, 1)
    if odds.deals is None:
        lines[0] = [
            Styled("estimate"[:longest].ljust(width(cells_of(lines[0])[1])), "dim"),
            *cells_of(lines[0])[2:],
        ]
    if with_gaps:
        return lines
    # A rule under each category costs no row.
    rows = zip_longest(lines, lines[1:], fillvalue=lines[0])
    return [line if below else _underlined(line) for line, below in rows if line]


def _underlined(line: Line) -> Line:
    cells = (Styled(cell) if isinstance(cell, str) else cell for cell in cells_of(line)[:-1])
    return [cell._replace(style=f"{cell.style} underline") for cell in cells]


def _legend(scene: Scene, with_holders: bool) -> str:
    chance = "Chance" if scene.odds.deals is not None else "Estimated chance"
    return f"{chance} in the envelope{', or who holds it' * with_holders}"


def _marked(scene: Scene, card: Card) -> tuple[str, str]:
    """A card's chance or its holder, and the style for both."""
    table, holder = scene.game.table, scene.odds.known.holder(card)
    if chance := scene.odds.cards[table.envelope, card]:
        return percent(chance), "green" * (holder is not None)
    if holder is None:
        return "-", "dim"
    return "you" if holder == scene.game.me else _initials(table.holder_names)[holder], "dim"


def _initials(names: Sequence[str]) -> list[str]:
    starts = [name if width(name) <= 3 else clipped(name, 4).rstrip("~") for name in names]
    return [
        clipped(name[0] + name[-2:].strip(), 3) if starts.count(start) > 1 else start
        for name, start in zip(names, starts, strict=True)
    ]


def card_columns(scene: Scene, every_card: bool) -> list[Line]:
    """A column for each category. Empty if the names would have to be cut too short."""
    deck, known = scene.game.table.deck, scene.odds.known
    kinds = [
        cards if every_card else known.candidates(k) for k, cards in enumerate(deck.categories)
    ]
    marks = {card: _marked(scene, card) for cards in kinds for card in cards}
    values = [max(width(marks[card][0]) for card in cards) + 1 for cards in kinds]
    for longest in range(max(*map(width, deck.names), SHORTEST_NAME), SHORTEST_NAME - 1, -1):
        names = short_names(deck.names, longest)
        widths = [max(width(names[card]) for card in cards) for cards in kinds]
        if (spare := columns() - sum(widths) - sum(values)) >= 2:
            break
    else:
        return []
    # With one space, a chance would seem to go with the name after it.
    gap = Styled(" " * min(spare // 2, 4) if spare > 3 else "|", "dim")

    def cell(kind: int, card: Card | None) -> list[Cell]:
        room = widths[kind] + values[kind]
        if card is None:
            return [" " * room, gap if kind else " " * width(gap)]
        (value, style), name = marks[card], names[card]
        label = Styled(name + " " * (room - width(name) - width(value)), style, deck.names[card])
        return [label, Styled(value, style or "bold", deck.names[card]), gap]

    rows = [
        [part for kind, card in enumerate(row) for part in cell(kind, card)][:-1]
        for row in zip_longest(*kinds)
    ]
    legend, corner = _legend(scene, every_card), sum(widths[:2]) + sum(values[:2]) + width(gap)
    if len(rows) - max(map(len, kinds[:2])) < 3 or corner < len(legend) // 2 + 6:
        return [*painted(wrapped(legend), "dim"), *rows]
    # The legend costs no row in the corner that the rooms leave.
    for at, words in zip((-2, -1), (legend.replace(",", ",\n") + "\n").split("\n"), strict=False):
        rows[at][:3] = [Styled(clipped(words.strip(), corner).ljust(corner), "dim")]
    return list(rows)


def card_lists(scene: Scene, rows: int, shortest: int = 3) -> list[Line]:
    """Only the cards that may be in the envelope, with names as long as these rows allow."""
    deck, known = scene.game.table.deck, scene.odds.known
    legend: Line = [Styled(_legend(scene, False), "dim")]
    lines: list[Line] = []
    for longest in range(max(*map(width, deck.names), shortest), shortest - 1, -1):
        names = short_names(deck.names, longest)

        kinds = [
            [_listed(scene, card, names[card]) for card in known.candidates(kind)]
            for kind in range(3)
        ]
        for lists, gap in ((kinds, 2), ([list(chain(*kinds))], 2 - (longest < SHORTEST_NAME))):
            lines = [line for items in lists for line in flowed(items, gap)]
            if len(lines) < rows:
                return [legend, *lines]
    return [legend, *lines]


def _listed(scene: Scene, card: Card, name: str) -> list[Cell]:
    (value, style), keys = _marked(scene, card), scene.game.table.deck.names[card]
    return [Styled(f"{name} ", style, keys), Styled(value, style or "bold", keys)]


def my_hand(scene: Scene) -> list[Line]:
    return wrapped(f"You hold {scene.game.table.deck.listed(scene.game.hand)}.")


def news_pane(scene: Scene) -> list[Line]:
    return news_lines(scene.news) if scene.game.events and scene.shows_notepad else []


def task_pane(scene: Scene) -> list[Line]:
    return painted(wrapped(scene.task), "cyan") if scene.task else []


def move_pane(scene: Scene) -> list[Line]:
    if not scene.shows_advice:
        return []
    if scene.outlook is None:
        return [[Styled("Thinking...", "dim")]]
    if isinstance(scene.outlook, CluedoError):
        return wrapped(f"No advice: {scene.outlook}")
    return list(_move(scene, scene.outlook))


def _move(scene: Scene, outlook: Outlook) -> Iterator[Line]:
    found = outlook.move
    action = found.advice.action
    if action == Wait() and scene.task:
        yield heading("Your move: end your turn.")
    elif action != Wait():
        order = order_text(scene.game.table, action)
        order = f"Your {'next ' * bool(outlook.coming)}move: {order[0].lower()}{order[1:]}."
        yield from painted(wrapped(order, rest="  "), "bold" if outlook.coming else "bold green")
    if action != Wait() or not scene.task:
        yield from reasons_text(found, in_brief=True)
    if isinstance(action, RollDice | Walk | TakePassage) and found.next_suggestion:
        yield from wrapped(f"Then suggest {', '.join(found.next_suggestion)}.", rest="  ")
