"""A season in words: how many games there were, and whether my moves get better."""

from collections.abc import Sequence
from datetime import date

from cluedo_cli.advice.trend import LEAST_GAMES, Trend
from cluedo_cli.wording.prose import counted


def games_text(days: Sequence[date], unwon: int) -> str:
    """Say how many games there are and when they were played, given their days in order."""
    if not days:
        return "No game at a table yet."
    when = f"on {days[0]}" if days[0] == days[-1] else f"from {days[0]} to {days[-1]}"
    rest = f", {unwon:,} with no winner" if unwon else ""
    return f"{counted(len(days), 'game')} {when}{rest}."


def practice_text(finished: int, wins: int, wrong_accusations: int, unfinished: int = 0) -> str:
    if not finished:
        return f"In practice, you have begun {counted(unfinished, 'game')}, and finished none yet."
    text = f"In practice, you won {wins:,} of {counted(finished, 'game')}"
    if wrong_accusations:
        text += f", and accused wrongly in {wrong_accusations:,}"
    if unfinished:
        text += f". {unfinished:,} more {'are' if unfinished > 1 else 'is'} unfinished"
    return f"{text}."


def trend_text(losses: Sequence[float], trend: Trend | None, direction: str | None) -> str:
    """Say what my moves cost, given each game's loss, and which way that is going."""
    games = counted(len(losses), "game")
    if trend and direction:
        first, last = _points(trend.first), _points(trend.last)
        return (
            f"Your moves are getting {direction}. Over {games}, they went from winning"
            f" about {first} fewer games in 100 than the advised move to about {last} fewer."
        )
    mean = _points(sum(losses) / len(losses))
    cost = f"Your average move wins about {mean} fewer games in 100 than the advised one"
    if trend is None:
        return f"{cost} ({games}). A trend takes at least {LEAST_GAMES} games."
    return f"{cost}, with no clear trend over {games}."


def costliest_text(file_name: str, day: date) -> str:
    return f"They lost most in {file_name}, on {day}."


def _points(chance: float) -> str:
    return f"{100 * max(chance, 0):.1f}"
