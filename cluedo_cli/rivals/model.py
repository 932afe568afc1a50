"""Every number that advice rests on, as one frozen value.

`model.json` has the one that we ship, and `python -m benchmarks.fit` refits it.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from cluedo_cli.game.table import Seat
from cluedo_cli.rivals.kinds import FEATURES_BY_HABIT, Kind, Kinds

SHIPPED = Path(__file__).with_name("model.json")


class Guesses(NamedTuple):
    """The numbers that were set by hand, not fitted. `model.json` says what each is."""

    recorded: float
    quick: float
    pace: float
    like_minded: float
    same_table: float
    games_to_trust: float
    individuality: float
    walked: float
    whim: float
    wild_accusation: float
    sat_on_it: float
    pounces: float
    forgets_shown: float
    named_and_held: float
    trust: float
    uninformative: float


class Curve(NamedTuple):
    """The fitted chance to win by waiting, which `advice/win_chance.py` explains."""

    danger_power: float
    weights: Mapping[str, float]  # by feature


class Prior(NamedTuple):
    """What I expect of one seat: this kind with this chance, and otherwise a stranger."""

    kind: Kind
    chance: float


@dataclass(frozen=True)
class Model:
    """How strangers play, how our bots play, and what is expected of the seats at one table."""

    strangers: tuple[Kind, ...]
    shares: tuple[float, ...]  # of each kind among strangers
    quick: range  # which of those kinds are quick solvers
    bots: Mapping[str, Kind]
    curves: Mapping[str, Curve]  # for "cards" and for "board"
    guesses: Guesses
    priors: Mapping[Seat, Prior] = field(default_factory=dict)  # any other seat is a stranger

    def expecting(self, priors: Mapping[Seat, Prior]) -> "Model":
        return replace(self, priors=priors)

    def kinds_at(self, seat: Seat) -> Kinds:
        """The kinds of strangers, and then the seat's own if it has one."""
        return self._kinds.get(seat, self._kinds[None])

    @cached_property
    def _kinds(self) -> dict[Seat | None, Kinds]:
        """They are kept, since each works out its arrays once."""
        own: dict[Seat | None, Kinds] = {
            seat: Kinds((*self.strangers, prior.kind)) for seat, prior in self.priors.items()
        }
        return {None: Kinds(self.strangers)} | own


def load_model(path: Path = SHIPPED) -> Model:
    return _model_in(path.read_bytes())


@lru_cache(maxsize=1)
def _model_in(text: bytes) -> Model:
    data = json.loads(text)
    guesses = Guesses(**{name: guess["value"] for name, guess in data["guessed"].items()})
    usual, quick, bots = _kinds_in(data["simulated"]), _kinds_in(data["quick"]), data["bots"]
    return Model(
        strangers=(*usual, *quick, *_kinds_in(data["recorded"])),
        shares=(
            *_shares_in(data["simulated"], 1 - guesses.quick - guesses.recorded),
            *_shares_in(data["quick"], guesses.quick),
            guesses.recorded,
        ),
        quick=range(len(usual), len(usual) + len(quick)),
        bots=dict(zip(bots["names"], _kinds_in(bots), strict=True)),
        curves={name: Curve(**curve) for name, curve in data["race"].items()},
        guesses=guesses,
    )


def _shares_in(section: Any, total: float) -> list[float]:
    return [total * share / sum(section["shares"]) for share in section["shares"]]


def _kinds_in(section: Any) -> list[Kind]:
    """Read a section's tables, which have a row for each feature and a column for each kind."""
    rows = (section[habit][name] for habit, names in FEATURES_BY_HABIT.items() for name in names)
    return list(zip(*rows, strict=True))
