"""The answer of `season`: who won how often, their habits, and whether my moves get better."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cluedo_cli.advice.judging import WORTH_SAYING
from cluedo_cli.advice.trend import Trend, trend_of
from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.rivals.tells import Rate, Tell
from cluedo_cli.wording.habits import habit_texts
from cluedo_cli.wording.season import costliest_text, games_text, practice_text, trend_text


class PastGame(NamedTuple):
    """One game of a season. Each name is spelt as in the season's `players`."""

    source: str
    when: datetime
    players: tuple[str, ...]
    me: str | None
    winner: str | None
    accused_wrongly: tuple[str, ...]
    loss: float | None  # an estimate: the chance to win that my moves lost, for each turn
    bots: Mapping[str, str] = {}  # by player, in a simulated game, where the names are only seats

    def person(self, player: str) -> str:
        """Who a player of this game is in the standings."""
        return self.bots.get(player, player)

    @property
    def is_finished(self) -> bool:
        """Whether it is over for me."""
        return self.winner is not None or self.me in self.accused_wrongly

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
    def unfinished(self) -> int:
        return sum(not game.is_finished for game in self.history)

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
        return trend_text(self.losses, self.trend, self.direction) if self.losses else None

    @property
    def costliest_text(self) -> str | None:
        """A sentence on the game that is most worth a review, if there are several to pick from."""
        if len(self.losses) < 2 or max(self.losses) < WORTH_SAYING:
            return None
        game = max(self.history, key=lambda game: game.loss or 0)
        return costliest_text(Path(game.source).name, game.when.date())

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
    tells: Mapping[str, Mapping[Tell, Rate]]  # by player

    @property
    def games(self) -> int:
        return len(self.at_table.history)

    @property
    def players(self) -> tuple[Standing, ...]:
        """Everyone who sat at a real table, with the most wins first."""
        history = self.at_table.history
        games = Counter(game.person(name) for game in history for name in game.players)
        wins = Counter(game.person(game.winner) for game in history if game.winner)
        wrong = Counter(game.person(name) for game in history for name in game.accused_wrongly)
        # Where a family takes turns to keep the log, I am the one who does so most.
        keepers = Counter(game.person(game.me) for game in reversed(history) if game.me)
        mine = dict(keepers.most_common(1))
        habits = {name: habit_texts(name, rates) for name, rates in self.tells.items()}
        standings = (
            Standing(name, count, wins[name], wrong[name], habits[name], name in mine)
            for name, count in games.items()
        )
        return tuple(sorted(standings, key=lambda one: (-one.wins, -one.games, one.name)))

    @property
    def summary(self) -> str:
        """A sentence on how many games there are, and when they were played."""
        history = self.at_table.history
        unwon = sum(game.winner is None for game in history)
        return games_text([game.when.date() for game in history], unwon)

    @property
    def practice_summary(self) -> str | None:
        practice = self.practice
        if not practice.history:
            return None
        finished = len(practice.history) - practice.unfinished
        return practice_text(
            finished, practice.wins, practice.wrong_accusations, practice.unfinished
        )

    def own_keys(self) -> Json:
        practice = self.practice
        mine = {"wins": practice.wins, "wrong_accusations": practice.wrong_accusations}
        mine["unfinished"] = practice.unfinished
        players = [player.to_json() for player in self.players]
        return self.at_table.to_json() | {"players": players, "practice": practice.to_json() | mine}
