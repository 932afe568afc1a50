"""A contest-style Cluedo bot, for four players with the classic deck and no board."""

from itertools import combinations

import numpy as np

from cluedo_cli.arena.bots import Logic
from cluedo_cli.game.actions import Accuse, Suggest, Wait
from cluedo_cli.game.events import Passed, Suggestion

BLUFFS = np.array([[0.03], [0.25], [0.6]])  # how often a rival may name just any card
COUNT = np.array([n.bit_count() for n in range(512)])


def mask(cards):
    return sum(1 << card for card in cards)


class Contestant(Logic):
    """Samples deals that fit, and weighs them by how well they explain what the rivals named.

    It suggests the trio whose reply tells most about the envelope, its own cards included, and
    then gambles on the likeliest envelope if that clears a bar that falls as the game goes on.
    """

    def act(self, game):
        action = super().act(game)
        if not isinstance(action, Suggest | Wait):
            return action
        log = [e for e in game.events if isinstance(e, Suggestion)]
        if isinstance(action, Wait) and not (log and log[-1].seat == self.seat):
            return action
        rng = np.random.default_rng(self.rng.getrandbits(32))
        trios = list(game.table.deck.trios())
        asks = np.array([mask(trio) for trio in trios], np.int32)
        envelope, hands = self.deals(game, log, asks, rng)
        if not len(envelope):
            return action
        weight = np.prod([self.fit(game, log, s, hands, rng) for s in hands], axis=0)
        weight /= weight.sum()
        if isinstance(action, Wait):
            chance = np.bincount(envelope, weight)
            if chance.max() < max(0.55, 0.95 - 0.015 * len(log)):
                return action
            self.confidence = float(chance.max())
            return Accuse(trios[chance.argmax()])
        picks = rng.choice(len(weight), 800, p=weight)
        reply = np.zeros((len(trios), len(picks)), np.int8)
        for i, seat in enumerate(reversed(hands)):  # the nearest holder overwrites the others
            held = (hands[seat][picks] >> np.arange(21)[:, None] & 1).astype(np.int8)
            rank = rng.random((3, len(picks))).argsort(0).astype(np.int8) + 1
            best = (held[np.array(trios)] * rank).max(1)
            slot = sum(k * (best == rank[k]).view(np.int8) for k in (1, 2))
            reply += (best > 0) * (1 + 3 * i + slot - reply)
        _, which = np.unique(envelope[picks], return_inverse=True)
        size = (which.max() + 1) * 10
        cells = reply + which * 10 + np.arange(len(trios))[:, None] * size
        joint = np.bincount(cells.ravel(), minlength=len(trios) * size).reshape(len(trios), -1, 10)
        nlogn = np.arange(801) * np.log(np.arange(801).clip(1))
        score = 0.75 * nlogn[joint].sum((1, 2)) - nlogn[joint.sum(1)].sum(1)
        return Suggest(trios[(score + rng.random(len(trios))).argmax()])

    def deals(self, game, log, asks, rng):
        """Envelopes (as indices into `asks`) and the rivals' hands (as masks) that fit the log."""
        legal = {}
        for seat in game.table.after(self.seat):
            replies = [(e, r) for e in log for r in e.replies if r.seat == seat]
            out = {c for e, r in replies if isinstance(r, Passed) for c in e.cards} | {*game.hand}
            bits = [1 << card for card in game.table.deck.cards if card not in out]
            hands = np.fromiter(map(sum, combinations(bits, game.table.hand_sizes[seat])), np.int32)
            for e, r in replies:
                if not isinstance(r, Passed):
                    hands = hands[hands & mask(e.cards if r.card is None else [r.card]) > 0]
            legal[seat] = hands
        *firsts, last = sorted(legal, key=lambda seat: len(legal[seat]))
        envelope = np.flatnonzero(asks & ~sum(map(mask, self.candidates(game))) == 0)
        used, hands = asks[envelope] | mask(game.hand), {}
        for seat in firsts:
            rows = rng.permutation(len(used))[: 300_000 // len(legal[seat])]
            fits = np.flatnonzero(used[rows, None] & legal[seat] == 0)
            row, column = np.divmod(fits, len(legal[seat]))
            hands = {s: h[rows[row]] for s, h in hands.items()} | {seat: legal[seat][column]}
            envelope, used = envelope[rows[row]], used[rows[row]] | hands[seat]
        hands[last] = used ^ mask(game.table.deck.cards)
        keep = rng.permutation(np.flatnonzero(np.isin(hands[last], legal[last])))[:2400]
        return envelope[keep], {seat: hands[seat][keep] for seat in legal}

    def fit(self, game, log, seat, hands, rng):
        """How likely a rival's suggestions are in each deal, if it mostly names unseen cards."""
        seen, found = hands[seat].copy(), np.zeros_like(hands[seat])
        likely = np.ones((len(BLUFFS), len(seen)))
        for e in (e for e in log if e.seat == seat):
            for card, kind in zip(e.cards, game.table.deck.categories, strict=True):
                pool = np.where(found & mask(kind), found, ~seen) & mask(kind)
                honest = (pool >> card & 1) / COUNT[pool >> kind.start].clip(1)
                likely *= (1 - BLUFFS) * honest + BLUFFS / len(kind)
            if not e.shows:
                found |= mask(e.cards) & ~hands[seat]
            for show in e.shows:
                cards = 1 << np.array(e.cards if show.card is None else [show.card])[:, None]
                held = cards & hands.get(show.seat, np.full_like(seen, -1))
                seen |= cards[((held > 0) * rng.random(held.shape)).argmax(0), 0]
        return likely.sum(0)
