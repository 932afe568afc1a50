"""Weigh deals by how well they explain the way that the rivals have played.

This is importance sampling. Draw deals, fill in each rival's notepad under each, and weigh the
deal by the chance of what they then named, showed and didn't accuse, over all styles of play.
"""

import itertools
from dataclasses import dataclass

import numpy as np

from cluedo_cli.game.deck import ROOM, mask_of
from cluedo_cli.game.events import Play, Suggestion
from cluedo_cli.game.evidence import Evidence
from cluedo_cli.game.game import Game, seats_out
from cluedo_cli.game.replies import is_whole, next_to_reply
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Deals, Floats, Ints, totals
from cluedo_cli.odds.chances import Odds, estimate, tally
from cluedo_cli.odds.pool import DealPool, pool_deals
from cluedo_cli.rivals import styles
from cluedo_cli.rivals.notepads import RivalNotepads, follow_game, hands_in

_LIKE_MINDED = 0.6  # the chance that a table's players all have one style
_NAMED_AND_HELD = 0.4  # only steers the drawing: the weights undo it
_SAT_ON_IT = 0.03  # the chance that a rival who had solved it didn't accuse
_TURNS_READ = 80  # older turns still count as facts, but not as evidence of habits
_MAX_EDGES = 2_000_000
_SAMPLES = 60_000
_REFOCUSINGS = 2
_SHARP_ENOUGH = 0.05  # effective deals for each one drawn
_DOUBT, _MOST_TRUST = 6, 0.95


@dataclass(frozen=True)
class WeighedDeals:
    """Weighted deals, with the rivals' notepads in each."""

    deals: Deals
    hands: Ints
    weights: Floats  # they add up to 1
    inside: Floats  # by card: its chance of being in the envelope
    log_scale: float  # of the weights before that, so that readings can be pooled
    notepads: dict[Seat, RivalNotepads]
    styles: dict[Seat, Floats]  # the chance of each of `styles.STYLES`
    dangers: dict[Seat, Floats]  # by deal: the chance that they win on their next turn

    @property
    def effective_deals(self) -> float:
        """How many equally weighted deals would be as good."""
        return float(1 / (self.weights @ self.weights))

    @property
    def danger(self) -> float:
        """The chance that some rival wins within one round."""
        safe = np.prod(
            [np.ones_like(self.weights), *(1 - d for d in self.dangers.values())], axis=0
        )
        return float(1 - self.weights @ safe)


class Reader:
    """With `habits` off, every deal weighs the same and only the notepads are filled in."""

    def __init__(self, evidence: Evidence, habits: bool = True) -> None:
        self.game = game = evidence.game.without(evidence.doubted)
        self._habits = habits
        self._categories = range(ROOM if game.board else 3)  # on a board, the room is no choice
        suggestions = [
            event for event in game.events if isinstance(event, Suggestion) and is_whole(event)
        ]
        self._unread = len(suggestions) - _TURNS_READ if habits else len(suggestions)
        self._steer = np.ones((len(game.table.holders), len(game.table.deck.cards)))
        for suggestion in suggestions[max(self._unread, 0) :]:
            if suggestion.seat != game.me:
                named = list(suggestion.cards[: len(self._categories)])
                self._steer[suggestion.seat, named] = _NAMED_AND_HELD
        self.pool: DealPool = pool_deals(evidence.versions, self._steer, max_edges=_MAX_EDGES)

    def focused(self, count: int, rng: "np.random.Generator") -> WeighedDeals:
        """Read again while few deals carry the weight, each time drawing more like those."""
        reading = self.read(count, rng)
        for _ in range(_REFOCUSINGS):
            if reading.effective_deals >= _SHARP_ENOUGH * count or not self._steer_by(reading):
                break
            reading = self.read(count, rng)
        return reading

    def _steer_by(self, reading: WeighedDeals) -> bool:
        """Raise each pair that weighs more than its share of the deals. Says if that worked."""
        holders, count = len(self.game.table.holders), len(reading.weights)
        drawn = np.array([totals(row, None, holders) for row in reading.deals]).T / count
        weighed = np.array([totals(row, reading.weights, holders) for row in reading.deals]).T
        # The fewer deals the reading rests on, the less of it we believe.
        trust = min(reading.effective_deals / (reading.effective_deals + _DOUBT), _MOST_TRUST)
        steer = self._steer * (1 - trust + trust * (weighed + 1e-9) / (drawn + 1e-9))
        pool = self.pool.reweighted(steer, _MAX_EDGES // 4)
        if pool:
            self.pool, self._steer = pool, steer
        return pool is not None

    def read(self, count: int, rng: "np.random.Generator") -> WeighedDeals:
        game, table = self.game, self.game.table
        deals = self.pool.draw(count, rng)
        hands = hands_in(table, deals)
        notepads = {
            seat: RivalNotepads(table, seat, hands) for seat in table.seats if seat != game.me
        }
        fits, log_weights = self._follow(notepads, hands, rng)
        for card in np.flatnonzero((self._steer != 1).any(axis=0)):
            log_weights -= np.log(self._steer[:, card]).take(deals[card])
        log_fit, beliefs = _over_styles(fits)
        log_weights += log_fit
        weights = np.exp(log_weights - log_weights.max())
        log_scale = float(log_weights.max() + np.log(weights.sum()))
        weights /= weights.sum()
        dangers, out = {}, seats_out(game)
        for seat, notepad in notepads.items():
            notepad.think()
            if seat not in out:
                dangers[seat] = (beliefs[seat] * styles.chance_of_solving(notepad)).sum(axis=0)
        overall = {seat: belief @ weights for seat, belief in beliefs.items()}
        inside = (deals == table.envelope) @ weights
        return WeighedDeals(deals, hands, weights, inside, log_scale, notepads, overall, dangers)

    def _follow(
        self, notepads: dict[Seat, RivalNotepads], hands: Ints, rng: "np.random.Generator"
    ) -> tuple[dict[Seat, Floats], Floats]:
        """Log-likelihoods: of each rival's play by style and deal, and of what I was shown."""
        game, kinds = self.game, self.game.table.deck.category_masks
        fits = {seat: np.zeros((len(styles.STYLES), hands.shape[1])) for seat in notepads}
        showing, seen = np.zeros(hands.shape[1]), 0
        let_pass = _last_chances_to_accuse(game)
        pending: Seat | None = None
        for at, suggestion in enumerate(follow_game(game, notepads, hands, rng)):
            if pending is not None:
                notepads[pending].think()
                solved = styles.by_style(*styles.stages(notepads[pending])) == 0
                fits[pending] += solved * np.log(_SAT_ON_IT)
            pending = None
            if at < self._unread:
                continue
            if notepad := notepads.get(suggestion.seat):
                notepad.think()
                named = [
                    styles.chance_of_naming(notepad, suggestion.cards[kind], kinds[kind])
                    for kind in self._categories
                ]
                fits[suggestion.seat] += np.log(np.prod(named, axis=0))
                pending = suggestion.seat if let_pass.get(suggestion.seat) is suggestion else None
                continue
            for seat, card in ((show.seat, show.card) for show in suggestion.shows):
                # A player with two of the cards might have shown the other.
                if card is not None and not seen >> card & 1:
                    matching = np.bitwise_count(hands[seat] & mask_of(suggestion.cards))
                    showing -= np.log(np.maximum(matching, 1), dtype=float)
                    seen |= 1 << card
        return fits, showing


def _last_chances_to_accuse(game: Game) -> dict[Seat, Suggestion]:
    """Each player's latest suggestion after which play went on."""
    plays = [event for event in game.events if isinstance(event, Play)]
    return {
        play.seat: play
        for play, following in itertools.pairwise(plays)
        if isinstance(play, Suggestion)
        and following.seat != play.seat
        and next_to_reply(game.table, play) is None
    }


def _over_styles(by_style: dict[Seat, Floats]) -> tuple[Floats, dict[Seat, Floats]]:
    """Each deal's log-likelihood over all styles, and each rival's chance of each style in it."""
    logs = np.array(list(by_style.values()))
    peaks = logs.max(axis=1, keepdims=True)
    fits = np.exp(logs - peaks)
    prior = styles.PRIOR[:, None]
    apart = (prior * fits).sum(axis=1)
    # Bluffers are one family: a table of them still bluffs at different rates.
    names = np.array(styles.STYLES)
    family = (names[:, None] == names) * styles.PRIOR
    in_family = np.maximum((family / family.sum(axis=1, keepdims=True)) @ fits, 1e-30)
    together = _LIKE_MINDED * prior * in_family.prod(axis=0)
    alone = (1 - _LIKE_MINDED) * apart.prod(axis=0)
    total = together.sum(axis=0) + alone
    beliefs = fits * (together / in_family + prior * (alone / apart)[:, None]) / total
    return np.log(total) + peaks.sum(axis=(0, 1)), dict(zip(by_style, beliefs, strict=True))


def behaviour_odds(
    evidence: Evidence, pool: DealPool, seed: int, samples: int | None = None
) -> Odds:
    """`pool` is the case's uniform one, which says what is possible at all."""
    reader, rng = Reader(evidence), np.random.default_rng(seed)
    samples = samples or _SAMPLES
    reader.focused(5_000, rng)
    batches = max(min(samples, 20), -(-samples // 10_000))
    readings = (reader.read(-(-samples // batches), rng) for _ in range(batches))
    rows = [(r.log_scale, tally(pool.table, r.deals, r.weights)) for r in readings]
    scales, tallies = np.array([scale for scale, _ in rows]), np.array([row for _, row in rows])
    shares = np.exp(scales - scales.max())
    shares /= shares.sum()
    chances = shares @ tallies
    # The spread between independent batches gives the error of their weighted mean.
    spread = np.sqrt(shares**2 @ (tallies - chances) ** 2 / max(1 - shares @ shares, 1e-9))
    error = min(max(float(spread.max()), 0.5 / samples), 0.5) if batches > 1 else 0.5
    return estimate(pool, chances, error, 0.5 / samples, "behaviour")
