"""Every suggestion that I could make, scored and ranked."""

from collections.abc import Collection, Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

from cluedo_cli.advice.information import Scorer
from cluedo_cli.advice.predicted_replies import TIE_BREAKS, reply_count
from cluedo_cli.game.deck import ROOM, Card, Trio, as_trio
from cluedo_cli.game.game import Game, cards_shown
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import how_many
from cluedo_cli.odds.chances import Odds
from cluedo_cli.odds.pool import DealPool

ORDERS = ("information", "entropy", "envelopes")

_EXACT_DEALS = 8_000  # up to here, score on every deal
_SAMPLES = (40_000, 240_000)  # more for tables with more replies and envelopes
_WORK = 110_000_000  # trios times deals, in the first pass
_FINALISTS = 24  # scored again on more deals, so that luck doesn't pick the winner
_SPARSE_BITS = 0.015  # the most bias that we have measured in sparse tables


class Score(NamedTuple):
    """A trio, with the three scores that `Scorer` gives it."""

    trio: Trio
    information_bits: float
    reply_entropy_bits: float
    envelopes_left: float


class Ranking(NamedTuple):
    """The scores of some trios, and how far out they may be."""

    scores: list[Score]
    error_bits: float  # 0 if exact, else a bound that holds with near certainty


def rank_suggestions(
    game: Game,
    me: Seat,
    pool: DealPool,
    odds: Odds,
    seed: int = 0,
    by: str = "information",
    rooms: Collection[Card] = (),
) -> Ranking:
    """Score every trio, or only those in some `rooms`, and sort them best first `by` a score."""
    trios = [trio for trio in game.table.deck.trios() if not rooms or trio[ROOM] in rooms]
    scores, error = score_trios(game, me, pool, odds, trios, seed, by)
    column, sign = ORDERS.index(by), _sign(by)

    def best_first(score: Score) -> tuple[float, float, float]:
        figures = (score.information_bits, score.reply_entropy_bits, score.envelopes_left)
        return sign * figures[column], -score.information_bits, -score.reply_entropy_bits

    return Ranking(sorted(scores, key=best_first), error)


def _sign(by: str) -> int:
    """The factor that sorts a score best first: fewer envelopes are better, and more bits."""
    return 1 if by == "envelopes" else -1


def score_trios(
    game: Game,
    me: Seat,
    pool: DealPool,
    odds: Odds,
    trios: Sequence[Trio],
    seed: int = 0,
    by: str | None = None,
) -> Ranking:
    """Score these trios in the order given: on every deal if there are few, or else on a sample.

    With `by`, the trios that lead on that score are scored again on a larger sample.
    """
    twins = twin_cards(game, me, pool)
    twin_trios = [as_trio(twins[card] for card in trio) for trio in trios]
    distinct = sorted(set(twin_trios))
    rng = np.random.default_rng(seed)
    if odds.deals is not None and odds.deals <= _EXACT_DEALS:
        deals = np.repeat(pool.every_deal(rng), TIE_BREAKS, axis=1)
        ties = np.tile(np.arange(TIE_BREAKS), odds.deals)
        rows, error = Scorer(game, me, deals, ties, exact=True).scores(distinct), 0.0
    else:
        rows, error = _estimates(game, me, pool, odds, distinct, by, rng)
    # Adding zero turns -0.0 into 0.0.
    scored = dict(zip(distinct, (rows.round(9) + 0.0).tolist(), strict=True))
    scores = [Score(trio, *scored[twin]) for trio, twin in zip(trios, twin_trios, strict=True)]
    return Ranking(scores, error)


def _estimates(
    game: Game,
    me: Seat,
    pool: DealPool,
    odds: Odds,
    trios: Sequence[Trio],
    by: str | None,
    rng: "np.random.Generator",
) -> tuple[np.ndarray, float]:
    """The scores on sampled deals, shaped (trios, 3), and a bound on their error in bits."""
    cells = reply_count(game) * how_many(odds.envelopes)
    first = int(min(np.clip(4 * cells, *_SAMPLES), _WORK // len(trios)))
    total = max(first, 100_000) if pool.graphs else min(max(first, 40_000), 60_000)
    first = min(first, total)
    total = total if by else first
    deals, ties = pool.draw(total, rng), rng.integers(TIE_BREAKS, size=total)
    scorer = Scorer(game, me, deals[:, :first], ties[:first], envelopes=odds.envelopes)
    rows = scorer.scores(trios)
    if by and total > first:
        best_first = np.argsort(rows[:, ORDERS.index(by)] * _sign(by))
        finalists = best_first[:_FINALISTS]
        final = Scorer(game, me, deals, ties, envelopes=odds.envelopes)
        rows[finalists] = final.scores([trios[at] for at in finalists])
    noise = (5 if pool.graphs else 8) / sqrt(first)
    bias = _SPARSE_BITS if scorer.is_sparse else 0.0
    return rows, round(noise + bias, 3)


def twin_cards(game: Game, me: Seat, pool: DealPool) -> list[Card]:
    """For each card, the first card that scores the same because no fact tells the two apart."""
    table, seen = game.table, cards_shown(game, me)
    silent = [holder for holder in table.holders if holder == me or holder not in table.seats]
    firsts: dict[object, Card] = {}
    twins = []
    for card in table.deck.cards:
        marks: list[object] = [table.deck.category(card), card in seen]
        for notepad in (part.plan.notepad for part in pool.parts):
            # Nobody can show a card that is placed with me, or off the seats.
            held = [0 if holder in silent else cards for holder, cards in enumerate(notepad.held)]
            alternatives = (alternative for either in notepad.eithers for alternative in either)
            masks = (
                *held,
                *notepad.maybe,
                *notepad.wrong,
                *(cards for of_holder in notepad.one_of for cards in of_holder),
                *(demand.cards for alternative in alternatives for demand in alternative),
            )
            marks.append(tuple(mask >> card & 1 for mask in masks))
        twins.append(firsts.setdefault(tuple(marks), card))
    return twins
