"""Charts as the points of SVG lines. The template draws the frame and the legend."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from cluedo_cli.assistant.results.replay import Replay
from cluedo_cli.assistant.results.season import Series
from cluedo_cli.game.deck import CATEGORIES
from cluedo_cli.game.turns import turn_numbers

WIDTH, HEIGHT = 300, 90


class Plotted(NamedTuple):
    label: str
    points: str
    is_strong: bool = False
    hue: int = 0  # by its place in the deck, which gives the classic suspects their colours


class Chart(NamedTuple):
    title: str
    curves: list[Plotted]
    ticks: list[tuple[float, str]]  # along the bottom
    top: str = "100%"
    marked: float | None = None  # where a line is drawn down it


def odds_charts(replay: Replay, at: int | None = None) -> list[Chart]:
    """Each card's chance of being in the envelope over the game, with a mark after `at` lines."""
    start, table = replay.review.start, replay.review.start.table
    moments = [start, *(turn.odds for turn in replay.turns)]
    numbers = turn_numbers(replay.log.game)
    # A line that has no play of its own goes with the turn above it.
    turns = accumulate((numbers.get(turn.line, 0) for turn in replay.turns), max, initial=0)
    labels = [str(number) if number else "start" for number in turns]
    marked = None if at is None else across(at, len(labels))
    charts = []
    for name, cards in zip(CATEGORIES, table.deck.categories, strict=True):
        chances = {c: [float(odds.cards[table.envelope, c]) for odds in moments] for c in cards}
        likeliest = max(series[-1] for series in chances.values())
        curves = [
            Plotted(
                table.deck.names[card],
                points_of(series),
                series[-1] == likeliest,
                card - cards.start,
            )
            for card, series in chances.items()
            if series[0]
        ]
        charts.append(Chart(name.title(), curves, ticks_of(labels), marked=marked))
    return charts


def loss_chart(series: Series) -> Chart | None:
    """What a turn of mine cost in each game, if there are games enough for a line."""
    if len(losses := [max(loss, 0) for loss in series.losses]) < 2:
        return None
    most = max(ceil(100 * max(losses)), 1)
    curve = Plotted("Games in 100 (estimated)", points_of(losses, most / 100), is_strong=True)
    games = [str(number) for number in range(1, len(losses) + 1)]
    return Chart("Lost by a move, game by game", [curve], ticks_of(games), str(most))


def across(at: int, count: int) -> float:
    return round(WIDTH * at / max(count - 1, 1), 1)


def points_of(values: Sequence[float], most: float = 1) -> str:
    heights = (HEIGHT * (1 - value / most) for value in values)
    return " ".join(f"{across(at, len(values)):g},{y:.1f}" for at, y in enumerate(heights))


def ticks_of(labels: Sequence[str], most: int = 6) -> list[tuple[float, str]]:
    every = ceil(len(labels) / most)
    return [(across(at, len(labels)), labels[at]) for at in range(0, len(labels), every)]
