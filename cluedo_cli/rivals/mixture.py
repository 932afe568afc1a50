"""What kind of players I am sitting with, and whether they walk to their rooms.

A table is strangers who are all of one kind, or a mixed company of strangers, or else just whom
the seats' priors say. So play that doesn't suit one seat's prior casts doubt on the others' too.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np

from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Floats, Ints
from cluedo_cli.rivals.card_choice import draw_by
from cluedo_cli.rivals.model import Model

_TINY = 1e-30


class Mixture(NamedTuple):
    """How well each deal explains the play, under each make-up of the table (a mixture model)."""

    shares: Mapping[Seat, Floats]  # of each kind in each make-up, shaped (make-ups, kinds)
    kinds: Mapping[Seat, Floats]  # scaled likelihoods, shaped (room habits, kinds, deals)
    make_ups: Floats  # scaled likelihoods times priors, shaped (room habits, make-ups, deals)
    log_scale: Floats  # by deal, of `make_ups`

    @property
    def log_likelihood(self) -> Floats:
        """The log of the chance, in each deal, that the rivals play as they did."""
        logs: Floats = np.log(self.make_ups.sum(axis=(0, 1)) + 1e-300) + self.log_scale
        return logs

    def draw(self, deals: Ints, rng: "np.random.Generator") -> tuple[Ints, dict[Seat, Ints]]:
        """Draw a room habit, and a kind for each rival, from the posterior in each of these deals.

        The room habit is an index into those that the mixture was made with.
        """
        make_ups = self.make_ups[:, :, deals]
        drawn = draw_by(make_ups.reshape(-1, len(deals)).T, rng)
        room_habit, make_up = np.divmod(drawn, make_ups.shape[1])
        kinds = {
            seat: draw_by(self.shares[seat][make_up] * likelihoods[room_habit, :, deals], rng)
            for seat, likelihoods in self.kinds.items()
        }
        return room_habit, kinds

    def chances_of_kinds(self, seat: Seat, deals: Ints) -> Floats:
        """The posterior chance that a rival is of each kind, averaged over these deals."""
        shares, make_ups = self.shares[seat], self.make_ups[:, :, deals]
        likelihoods = self.kinds[seat][:, :, deals].astype(float)
        make_ups = make_ups / (make_ups.sum(axis=(0, 1)) + 1e-300)
        joint = likelihoods * (shares.T @ (make_ups / (shares @ likelihoods)))
        chances: Floats = joint.sum(axis=0).mean(axis=1)
        return chances


def mixture_of(
    model: Model, log_likelihoods: Mapping[Seat, Floats], room_habit_priors: Floats
) -> Mixture:
    """Combine the rivals' log-likelihoods with the priors over make-ups and room habits.

    Each rival's array is shaped (room habits, kinds, deals).
    """
    priors = np.outer(room_habit_priors, _make_up_chances(model, log_likelihoods))
    make_ups, log_scale = priors[:, :, None], np.zeros(1)
    shares, kinds = {}, {}
    for seat, logs in log_likelihoods.items():
        peak = logs.max(axis=(0, 1))
        shares[seat] = _shares_of_kinds(model, seat)
        kinds[seat] = np.exp(np.maximum(logs - peak, np.log(_TINY), dtype=np.float32))
        make_ups = make_ups * (shares[seat] @ kinds[seat])
        log_scale = log_scale + peak
    return Mixture(shares, kinds, make_ups, log_scale)


def _make_up_chances(model: Model, rivals: Collection[Seat]) -> Floats:
    """The prior chance of a table of each one kind, of a mixed one, and of the expected one."""
    surest = max((model.priors[seat].chance for seat in rivals if seat in model.priors), default=0)
    expected, like_minded = model.guesses.same_table * surest, model.guesses.like_minded
    strangers = np.append(like_minded * np.array(model.shares), 1 - like_minded)
    return np.append((1 - expected) * strangers, expected)


def _shares_of_kinds(model: Model, seat: Seat) -> Floats:
    """The chance that a seat is of each kind in each make-up, shaped (make-ups, kinds)."""
    shares: Floats = np.vstack([np.eye(len(model.shares)), model.shares, model.shares])
    if prior := model.priors.get(seat):
        shares = np.pad(shares, ((0, 0), (0, 1)))
        shares[-1] *= 1 - prior.chance
        shares[-1, -1] = prior.chance
    return shares.astype(np.float32)
