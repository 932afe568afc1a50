from dataclasses import dataclass
from typing import NamedTuple

from cluedo_cli.assistant.results.base import Json, Result


class Share(NamedTuple):
    name: str
    wins: int
    share: float
    interval: tuple[float, float]  # Wilson's, 95%
    forfeits: int = 0


@dataclass(frozen=True, eq=False)
class Tournament(Result):
    seeds: range
    bots: tuple[Share, ...]
    unsolved: int

    def own_keys(self) -> Json:
        bots = [bot._asdict() | {"interval": list(bot.interval)} for bot in self.bots]
        return {
            "games": len(self.seeds),
            "bots": bots,
            "unsolved": self.unsolved,
            "seed": self.seeds[0],
        }
