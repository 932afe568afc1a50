"""A season: the standings, the habits, and a chart of my moves."""

from collections.abc import Iterator

from cluedo_cli.assistant.results.season import Season, Series
from cluedo_cli.cli.terminal import Cell, Line, Styled, aligned, clipped, columns, heading, wrapped

_CHART_ROWS = 4
_AXIS_WIDTH = 6
_LEAST_TOP = 0.04  # so that the noise of good games doesn't fill the chart


def season_text(found: Season) -> Iterator[Line]:
    yield heading(found.summary)
    if found.players:
        yield from ("", *_standings(found))
    if habits := [habit for player in found.players for habit in player.habits]:
        yield ""
        yield from (line for habit in habits for line in wrapped(f"{habit}.", rest="  "))
    yield from _my_moves(found.at_table)
    if found.practice_summary:
        yield from ("", heading(found.practice_summary))
        yield from _my_moves(found.practice)


def _standings(found: Season) -> list[Line]:
    titles = ("Player", "games", "wins", "wrong accusations")
    rows: list[list[Cell]] = [[Styled(title, "bold") for title in titles]]
    for one in found.players:
        name = clipped(one.name, 24) + (" (you)" if one.is_me else "")
        rows.append([name, f"{one.games:,}", f"{one.wins:,}", f"{one.wrong_accusations:,}"])
    return aligned(rows, "<>")


def _my_moves(series: Series) -> Iterator[Line]:
    if series.trend_text:
        yield from ("", *wrapped(f"{series.trend_text} {series.costliest_text or ''}"))
    if len(series.losses) > 1:
        yield from ("", *_chart(series))


def _chart(series: Series) -> Iterator[Line]:
    """Yield a bar for the loss of each of the latest games, with a W under those that I won."""
    judged = [game for game in series.history if game.loss is not None]
    games = judged[-(columns() - _AXIS_WIDTH) :]
    losses = [game.loss or 0.0 for game in games]
    gap = " " if 2 * len(games) <= columns() - _AXIS_WIDTH else ""
    top = max(*losses, _LEAST_TOP)
    which = "oldest game first" if games == judged else f"in the last {len(games)} games"
    yield from wrapped(f"Games in 100 lost by a move (estimate), {which}")
    for row in reversed(range(_CHART_ROWS)):
        label = f"{100 * top:.0f}" if row == _CHART_ROWS - 1 else ""
        bars = (_bar(loss / top * _CHART_ROWS - row) for loss in losses)
        yield f"{label:>{_AXIS_WIDTH - 2}} |{gap.join(bars)}"
    marks = ("W" if game.i_won else "-" for game in games)
    yield f"{0:>{_AXIS_WIDTH - 2}} +{('-' if gap else '').join(marks)}"
    if any(game.i_won for game in games):
        yield [Styled(" " * _AXIS_WIDTH + "W: you won", "dim")]


def _bar(height: float) -> str:
    """The character for a bar that reaches this far up its row."""
    if height > 0.75:
        return "#"
    return "." if height > 0.25 else " "
