"""How soon a rival will win, found by playing their next turns in many deals."""

from typing import NamedTuple

import numpy as np

from cluedo_cli.game.game import Game, seats_gone, seats_out
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Floats, resample
from cluedo_cli.rivals.posterior import Posterior, WeighedDeals
from cluedo_cli.rivals.rollouts import Batch


class Threat(NamedTuple):
    """The chances that a rival wins in this round and in the next."""

    this_round: float  # before my next turn
    next_round: float  # if none has by then
    by_rival: dict[Seat, float]  # on their next turn, for those who are still in


def threat_of(
    game: Game,
    me: Seat,
    posterior: Posterior,
    weighed_deals: WeighedDeals,
    games: int,
    rng: "np.random.Generator",
) -> Threat:
    """Estimate the threat by Monte Carlo rollouts of the rivals' next two rounds."""
    model, onlooker = posterior.model, posterior.onlooker
    out, deals = seats_out(game), resample(weighed_deals.weights, games, rng)
    rivals = [seat for seat in game.table.after(me) if seat not in out]
    room_choice, kinds = weighed_deals.mixture.draw(deals, rng)
    notepads = {seat: weighed_deals.notepads[seat].of(deals) for seat in rivals}
    walked = (room_choice == 1) | bool(game.board)
    hands = weighed_deals.hands[:, deals]
    batch = Batch(model, game.table, hands, notepads, kinds, walked, rng, seats_gone(game))
    for seat in rivals:
        onlooker.set_out(seat)
    cues = {seat: onlooker.cues(seat) for seat in rivals}
    first = [batch.turn(seat, cues[seat]) for seat in rivals]
    second = [batch.turn(seat, cues[seat]) for seat in rivals]
    lasts_one_round, lasts_two_rounds = _nobody_wins(first), _nobody_wins(first + second)
    by_rival = {seat: float(wins.mean()) for seat, wins in zip(rivals, first, strict=True)}
    return Threat(1 - lasts_one_round, 1 - lasts_two_rounds / max(lasts_one_round, 1e-9), by_rival)


def _nobody_wins(turns: list[Floats]) -> float:
    """The chance that none of these turns wins, from each one's chance to win in each game."""
    return float(np.mean(np.prod(1 - np.array(turns), axis=0)))
