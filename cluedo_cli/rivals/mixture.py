"""What kind of players I am sitting with, and whether they walk to their rooms.

A table is all one of our bots, or all people of one family, or else a mixed company. Only the bots
play just as they were fitted, so they alone are read without a hedge.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Floats, Ints
from cluedo_cli.rivals.habits import draw_by
from cluedo_cli.rivals.parameters import guess, kinds_of_rival

_TINY = 1e-30


class Mixture(NamedTuple):
    """How well each deal explains the play. The last of the tables is the mixed one."""

    seats: tuple[Seat, ...]
    kinds: Floats  # by rival, way of choosing rooms, kind and deal
    tables: Floats  # by way of choosing rooms, table and deal
    log_scale: Floats  # by deal, of `tables`

    @property
    def bots(self) -> Floats:
        return self._total(tables_of_kinds()[2])

    @property
    def people(self) -> Floats:
        return self._total(~tables_of_kinds()[2])

    def _total(self, chosen: Ints) -> Floats:
        logs: Floats = np.log(self.tables[:, chosen].sum(axis=(0, 1)) + 1e-300) + self.log_scale
        return logs

    def draw(self, deals: Ints, rng: "np.random.Generator") -> tuple[Ints, dict[Seat, Ints]]:
        """For each of these deals: a way of choosing rooms, and a kind for each rival."""
        tables = self.tables[:, :, deals]
        way, table = np.divmod(draw_by(tables.reshape(-1, len(deals)).T, rng), tables.shape[1])
        among = tables_of_kinds()[1][table]
        fits = zip(self.seats, self.kinds, strict=True)
        return way, {seat: draw_by(among * fit[way, :, deals], rng) for seat, fit in fits}


@cache
def tables_of_kinds() -> tuple[Floats, Floats, Ints]:
    """By table: its chance, each kind's share of its players, and whether they are bots."""
    kinds = kinds_of_rival()
    families = np.array([kind["family"] for kind in kinds])
    shares = np.array([kind["share"] for kind in kinds])
    members = np.array([families == family for family in dict.fromkeys(families)]) * shares
    is_bot = members @ np.array([kind["is_bot"] for kind in kinds]) > 0
    sizes = members.sum(axis=1)
    chances = guess("programs") * is_bot / is_bot.sum()
    chances += guess("like_minded") * sizes * ~is_bot / sizes[~is_bot].sum()
    members = np.vstack([members, shares])
    members = (members / members.sum(axis=1, keepdims=True)).astype(np.float32)
    return np.append(chances, 1 - chances.sum()), members, np.append(is_bot, False)


def mixture_of(fits: Mapping[Seat, Floats], ways: Floats) -> Mixture:
    """`fits` has log-likelihoods by way of choosing rooms, kind and deal, and `ways` a prior."""
    logs = np.array(list(fits.values()))
    peaks = logs.max(axis=(1, 2), keepdims=True)
    kinds = np.exp(np.maximum(logs - peaks, np.log(_TINY), dtype=np.float32))
    chances, members, _ = tables_of_kinds()
    tables = (members @ kinds).prod(axis=0, dtype=float) * np.outer(ways, chances)[:, :, None]
    return Mixture(tuple(fits), kinds, tables, peaks.sum(axis=(0, 1, 2), dtype=float))
