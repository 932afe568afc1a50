"""How soon a rival will win, found by playing their next turns in many deals."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from cluedo_cli.game.deck import mask_of
from cluedo_cli.game.events import Play, Suggestion
from cluedo_cli.game.game import Game, seats_gone, seats_out
from cluedo_cli.game.replies import went_unanswered
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Floats, Ints, resample
from cluedo_cli.rivals.mixture import Mixture
from cluedo_cli.rivals.model import Model
from cluedo_cli.rivals.notepads import RivalNotepads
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
    envelope, pounces = hands[game.table.envelope], model.guesses.pounces
    at_once = {seat: pounces * _has_overheard(game, notepads[seat], envelope) for seat in rivals}
    first = [at_once[seat] + (1 - at_once[seat]) * batch.turn(seat, cues[seat]) for seat in rivals]
    second = [batch.turn(seat, cues[seat]) for seat in rivals]
    lasts_one_round, lasts_two_rounds = _nobody_wins(first), _nobody_wins(first + second)
    by_rival = {seat: float(wins.mean()) for seat, wins in zip(rivals, first, strict=True)}
    threat = Threat(
        1 - lasts_one_round, 1 - lasts_two_rounds / max(lasts_one_round, 1e-9), by_rival
    )
    quickness = {seat: _quickness(model, weighed_deals.mixture, seat, deals) for seat in rivals}
    return hastened(threat, quickness, model.guesses.pace)


def hastened(threat: Threat, quickness: Mapping[Seat, float], pace: float) -> Threat:
    """The threat, given each rival's chance of being a quick solver (proportional hazards).

    Such a player picks better questions than any habit tells, so rollouts make them too slow.
    """

    def sooner(chance: float, quick: float) -> float:
        return 1 - math.pow(max(1 - chance, 0), 1 + (pace - 1) * quick)

    chances = threat.by_rival
    overall = sum(chances[seat] * quickness[seat] for seat in chances) / (
        sum(chances.values()) or 1
    )
    by_rival = {seat: sooner(chance, quickness[seat]) for seat, chance in chances.items()}
    return Threat(sooner(threat.this_round, overall), sooner(threat.next_round, overall), by_rival)


def _quickness(model: Model, mixture: Mixture, seat: Seat, deals: Ints) -> float:
    """The chance that a rival is a quick solver, going by this game alone."""
    as_stranger = mixture.chances_of_kinds(seat, deals)[: len(model.strangers)]
    quick = as_stranger[model.quick.start : model.quick.stop]
    return float(quick.sum() / (as_stranger.sum() + 1e-300))


def _has_overheard(game: Game, notepad: RivalNotepads, envelope: Ints) -> Ints:
    """Whether, in each deal, an unanswered suggestion since a rival's turn gave the solution away.

    It did if it named every card of the envelope that they hadn't found for themselves.
    """
    missing = envelope & ~notepad.held[game.table.envelope]
    overheard = np.zeros(len(envelope), bool)
    for event in reversed(game.events):
        if isinstance(event, Play) and event.seat == notepad.seat:
            break
        if isinstance(event, Suggestion) and went_unanswered(game.table, event):
            overheard |= missing & mask_of(event.cards) == missing
    overheard &= missing != 0
    return overheard


def _nobody_wins(turns: list[Floats]) -> float:
    """The chance that none of these turns wins, from each one's chance to win in each game."""
    return float(np.mean(np.prod(1 - np.array(turns), axis=0)))
