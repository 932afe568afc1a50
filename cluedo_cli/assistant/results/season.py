"""The answer of `season`: who won how often, their habits, and whether my moves get better."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cluedo_cli.advice.judging import WORTH_SAYING
from cluedo_cli.advice.trend import LEAST_GAMES, Trend, trend_of
from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.wording.prose import counted


class PastGame(NamedTuple):
    """One game of a season. Each name is spelt as in the season's `players`."""

    source: str
    when: datetime
    players: tuple[str, ...]
    me: str | None
    winner: str | None
    accused_wrongly: tuple[str, ...]
    loss: float | None  # an estimate: the chance to win that my moves lost, for each turn

    @property
    def i_won(self) -> bool:
        return self.me is not None and self.winner == self.me

    def to_json(self) -> Json:
        when = self.when.isoformat(timespec="seconds")
        keys = {"source": self.source, "when": when, "me": self.me}
        return keys | {"winner": self.winner, "loss": self.loss}


class Standing(NamedTuple):
    """One player's record."""

    name: str
    games: int
    wins: int
    wrong_accusations: int
    habits: tuple[str, ...]
    is_me: bool

    def to_json(self) -> Json:
        return self._asdict() | {"habits": list(self.habits)}


@dataclass(frozen=True)
class Series:
    """Some games from oldest to newest, and how I did in them."""

    history: tuple[PastGame, ...]

    @property
    def wins(self) -> int:
        return sum(game.i_won for game in self.history)

    @property
    def wrong_accusations(self) -> int:
        return sum(game.me in game.accused_wrongly for game in self.history)

    @property
    def losses(self) -> list[float]:
        """The loss of each game that has one."""
        return [game.loss for game in self.history if game.loss is not None]

    @cached_property
    def trend(self) -> Trend | None:
        return trend_of(self.losses)

    @property
    def direction(self) -> str | None:
        """Whether my moves get "better" or "worse", or None unless the trend beats its error."""
        if self.trend is None or not self.trend.is_clear:
            return None
        return "better" if self.trend.last < self.trend.first else "worse"

    @property
    def trend_text(self) -> str | None:
        """A sentence or two on my moves, or None if no game has any."""
        if not (losses := self.losses):
            return None
        games, trend = counted(len(losses), "game"), self.trend
        if trend and self.direction:
            first, last = _points(trend.first), _points(trend.last)
            return (
                f"Your moves are getting {self.direction}. Over {games}, they went from winning"
                f" about {first} fewer games in 100 than the advised move to about {last} fewer."
            )
        mean = _points(sum(losses) / len(losses))
        cost = f"Your average move wins about {mean} fewer games in 100 than the advised one"
        if trend is None:
            return f"{cost} ({games}). A trend takes at least {LEAST_GAMES} games."
        return f"{cost}, with no clear trend over {games}."

    @property
    def costliest_text(self) -> str | None:
        """A sentence on the game that is most worth a review, if there are several to pick from."""
        if len(self.losses) < 2 or max(self.losses) < WORTH_SAYING:
            return None
        game = max(self.history, key=lambda game: game.loss or 0)
        return f"They lost most in {Path(game.source).name}, on {game.when.date()}."

    def to_json(self) -> Json:
        trend = None
        if self.trend:
            trend = self.trend._asdict() | {"direction": self.direction}
        history = [game.to_json() for game in self.history]
        return {"games": len(self.history), "history": history, "trend": trend}


@dataclass(frozen=True, eq=False)
class Season(Result):
    """The games at a real table, and apart from them those of practice."""

    at_table: Series
    practice: Series
    habits: Mapping[str, Sequence[str]]

    @property
    def games(self) -> int:
        return len(self.at_table.history)

    @property
    def players(self) -> tuple[Standing, ...]:
        """Everyone who sat at a real table, with the most wins first."""
        history = self.at_table.history
        games = Counter(name for game in history for name in game.players)
        wins = Counter(game.winner for game in history)
        wrong = Counter(name for game in history for name in game.accused_wrongly)
        # Where a family takes turns to keep the log, I am the one who does so most.
        mine = dict(Counter(game.me for game in reversed(history) if game.me).most_common(1))
        standings = (
            Standing(name, count, wins[name], wrong[name], tuple(self.habits[name]), name in mine)
            for name, count in games.items()
        )
        return tuple(sorted(standings, key=lambda one: (-one.wins, -one.games, one.name)))

    @property
    def summary(self) -> str:
        """A sentence on how many games there are, and when they were played."""
        if not (history := self.at_table.history):
            return "No game at a table yet."
        first, last = history[0].when.date(), history[-1].when.date()
        when = f"on {first}" if first == last else f"from {first} to {last}"
        unwon = sum(game.winner is None for game in history)
        rest = f", {unwon:,} with no winner" if unwon else ""
        return f"{counted(self.games, 'game')} {when}{rest}."

    @property
    def practice_summary(self) -> str | None:
        if not (games := len(self.practice.history)):
            return None
        text = f"In practice, you won {self.practice.wins:,} of {counted(games, 'game')}"
        wrong = self.practice.wrong_accusations
        return f"{text}, and accused wrongly in {wrong:,}." if wrong else f"{text}."

    def own_keys(self) -> Json:
        practice = self.practice
        mine = {"wins": practice.wins, "wrong_accusations": practice.wrong_accusations}
        players = [player.to_json() for player in self.players]
        return self.at_table.to_json() | {"players": players, "practice": practice.to_json() | mine}


def _points(chance: float) -> str:
    return f"{100 * max(chance, 0):.1f}"
