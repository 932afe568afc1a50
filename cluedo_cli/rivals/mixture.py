"""What kind of players I am sitting with, and whether they walk to their rooms.

A table is all one of our bots, or all people of one family, or else a mixed company. Only the bots
play just as they were fitted, so their likelihood alone is taken without a hedge.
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
    """How well each deal explains the play, under each make-up of the table (a mixture model).

    The last of the tables is the mixed one.
    """

    seats: tuple[Seat, ...]
    kinds: Floats  # scaled likelihoods, shaped (rivals, room habits, kinds, deals)
    tables: Floats  # scaled likelihoods times priors, shaped (room habits, tables, deals)
    log_scale: Floats  # by deal, of `tables`

    @property
    def bots(self) -> Floats:
        """The log of the chance, in each deal, that the rivals are bots and play as they did."""
        return self._total(tables_of_kinds()[2])

    @property
    def people(self) -> Floats:
        """The log of the chance, in each deal, of any other table playing as the rivals did."""
        return self._total(~tables_of_kinds()[2])

    def _total(self, chosen: Ints) -> Floats:
        logs: Floats = np.log(self.tables[:, chosen].sum(axis=(0, 1)) + 1e-300) + self.log_scale
        return logs

    def draw(self, deals: Ints, rng: "np.random.Generator") -> tuple[Ints, dict[Seat, Ints]]:
        """Draw a room habit, and a kind for each rival, from the posterior in each of these deals.

        The room habit is an index into those that the mixture was made with.
        """
        tables = self.tables[:, :, deals]
        drawn = draw_by(tables.reshape(-1, len(deals)).T, rng)
        room_habit, table = np.divmod(drawn, tables.shape[1])
        among = tables_of_kinds()[1][table]
        kinds = {
            seat: draw_by(among * likelihoods[room_habit, :, deals], rng)
            for seat, likelihoods in zip(self.seats, self.kinds, strict=True)
        }
        return room_habit, kinds


@cache
def tables_of_kinds() -> tuple[Floats, Floats, Ints]:
    """The prior over tables: each one's chance, its share of each kind, and if it is of bots.

    The three arrays are shaped (tables,), (tables, kinds) and (tables,).
    """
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


def mixture_of(log_likelihoods: Mapping[Seat, Floats], room_habit_priors: Floats) -> Mixture:
    """Combine the rivals' log-likelihoods with the priors over tables and room habits.

    Each rival's array is shaped (room habits, kinds, deals).
    """
    logs = np.array(list(log_likelihoods.values()))
    peaks = logs.max(axis=(1, 2), keepdims=True)
    kinds = np.exp(np.maximum(logs - peaks, np.log(_TINY), dtype=np.float32))
    chances, members, _ = tables_of_kinds()
    priors = np.outer(room_habit_priors, chances)[:, :, None]
    tables = (members @ kinds).prod(axis=0, dtype=float) * priors
    return Mixture(tuple(log_likelihoods), kinds, tables, peaks.sum(axis=(0, 1, 2), dtype=float))
