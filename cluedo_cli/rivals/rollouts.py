"""Many games played on at once, one in each deal: the vectorised twin of `game.step`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from cluedo_cli.game.deck import ROOM
from cluedo_cli.game.table import Seat, Table
from cluedo_cli.odds.arrays import Floats, Ints
from cluedo_cli.rivals import guessing_right
from cluedo_cli.rivals.card_choice import CARDS, FREE_ROOM, ORDER, WALKED_ROOM, choice_of, draw_by
from cluedo_cli.rivals.kinds import Kinds
from cluedo_cli.rivals.model import Model
from cluedo_cli.rivals.notepads import RivalNotepads, any_card


@dataclass(frozen=True)
class Batch:
    """One game for each of many deals, played on together.

    The arrays go by deal. Playing a turn fills in the notepads.
    """

    model: Model
    table: Table
    hands: Ints
    notepads: Mapping[Seat, RivalNotepads]
    kinds: Mapping[Seat, Ints]  # indices into the model's kinds for that seat
    walked: Ints
    rng: "np.random.Generator"
    gone: Collection[Seat] = ()

    def turn(self, seat: Seat, cues: Floats) -> Floats:
        """Play a rival's turn, and give the chance that they win in it, shaped (deals,).

        The games go on as if they hadn't won.
        """
        notepad, kinds, drawn = self.notepads[seat], self.model.kinds_at(seat), self.kinds[seat]
        deck = self.table.deck
        notepad.think()
        before = guessing_right.situation(deck, notepad.notes, guessing_right.START)
        trios = self._named(notepad, kinds, cues)
        answered = self.suggest(seat, trios)
        notepad.think()
        moment = guessing_right.moment_after(trios, answered, self.hands[self.table.envelope])
        after = guessing_right.situation(deck, notepad.notes, moment)
        at_once, afterwards = kinds.win_chances[[before, after], drawn]
        wins: Floats = at_once + (1 - at_once) * afterwards
        return wins

    def _named(self, notepad: RivalNotepads, kinds: Kinds, cues: Floats) -> Ints:
        """Draw the trio that a rival suggests in each deal, as a mask."""
        trios: Ints = np.zeros_like(notepad.hand)
        drawn, whim = self.kinds[notepad.seat], self.model.guesses.whim
        by_deal = {
            habit: kinds.weights(habit).T[drawn] for habit in (CARDS, FREE_ROOM, WALKED_ROOM)
        }
        for category in ORDER:
            bluffs = np.bitwise_count(trios & notepad.hand)
            choice = choice_of(self.table.deck, category, notepad.notes, cues, bluffs)
            weights = by_deal[FREE_ROOM if category == ROOM else CARDS]
            if category == ROOM:
                weights = np.where(self.walked[:, None], by_deal[WALKED_ROOM], weights)
            chances = choice.chances_by_deal(weights, whim)
            cards = self.table.deck.categories[category].start + draw_by(chances, self.rng)
            trios |= 1 << cards.astype(trios.dtype)
        return trios

    def suggest(self, seat: Seat, trios: Ints) -> Ints:
        """Ask round the table, and say in which deals a card was shown."""
        asker, answered = self.notepads[seat], np.zeros(len(trios), bool)
        for other in (s for s in self.table.after(seat) if s not in self.gone):
            asked = trios if self.table.all_answer else trios * ~answered
            matching = asked & self.hands[other]
            asker.see(other, any_card(asker.seen_again(matching), self.rng))
            for notepad in self.notepads.values():
                notepad.hear_pass(other, asked * (matching == 0))
                if notepad is not asker:
                    notepad.hear_show(other, asked * (matching != 0))
            answered |= matching != 0
        if not self.gone:
            asker.went_unanswered(trios * ~answered)
        return answered
