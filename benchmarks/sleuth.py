"""A quick solver that nothing is fitted on, though `OddsPlayer` was made with its style in mind."""

from itertools import product
from math import prod

from cluedo_cli.arena.bots import Logic
from cluedo_cli.game.actions import Accuse, Wait
from cluedo_cli.game.events import Accusation, Suggestion
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.logic.notepad import fill_notepad


class Sleuth(Logic):
    """Deduces all it can, but asks by a rule of thumb, and counts no deals.

    It wants a question to go far round the table before a card comes back. It hides behind its own
    cards in a category that it has solved, and now and then in the one nearest to solved. Late in
    the game it takes an even chance.
    """

    def __init__(self, seat, rng):
        super().__init__(seat, rng)
        self.secrecy = rng.uniform(0.1, 0.5)
        self.patience = rng.randint(5, 7)  # suggestions of its own, before it will gamble

    def guilt(self, game, candidates):
        """A rough chance for each candidate: the fewer hands have room for it, the likelier."""
        pad, guilt = fill_notepad(fact_set_of(game)), {}
        for cards in candidates:
            alibis = dict.fromkeys(cards, 0.1)
            for card, seat in product(cards, game.table.after(self.seat)):
                if pad.maybe[seat] >> card & 1:
                    shown = sum(1 / one.bit_count() for one in pad.one_of[seat] if one >> card & 1)
                    alibis[card] += pad.need(seat) / pad.maybe[seat].bit_count() + 2 * shown
            total = sum(1 / alibi for alibi in alibis.values())
            guilt |= {card: 1 / alibi / total for card, alibi in alibis.items()}
        return guilt

    def plans(self, game, candidates):
        guilt, category = self.guilt(game, candidates), game.table.deck.category
        named = [
            max(cards, key=lambda c: guilt[c] * self.rng.uniform(1, 1.3)) for cards in candidates
        ]
        still_open = [at for at, cards in enumerate(candidates) if len(cards) > 1]
        hidden = set(range(3)) - set(still_open)
        if still_open[1:] and self.rng.random() < self.secrecy:
            hidden.add(max(still_open, key=lambda at: guilt[named[at]]))
        for at in sorted(hidden):
            if own := [card for card in game.hand if category(card) == at]:
                named[at] = self.rng.choice(own)
        gains = {room: 0.3 + guilt.get(room, 0) for room in game.table.deck.categories[2]}
        return gains, lambda room: tuple(named if room is None else [*named[:2], room])

    def act(self, game):
        action = super().act(game)
        asked = sum(isinstance(e, Suggestion) and e.seat == self.seat for e in game.events)
        if action != Wait() or asked < self.patience:
            return action
        candidates = self.candidates(game)
        guilt = self.guilt(game, candidates)
        trio = tuple(max(cards, key=guilt.get) for cards in candidates)
        tried = any(isinstance(e, Accusation) and e.cards == trio for e in game.events)
        return action if tried or prod(map(guilt.get, trio)) < 0.5 else Accuse(trio)
