"""The steps of `test_what_was_observed`, made by taps in a browser."""

from tests.helpers import cluedo
from tests.observed import sentence


class TappedEvening:
    def __init__(self, player, server, table, path):
        self.player, self.server, self.table, self.path = player, server, table, path
        self.steps = [self.mis_tap, self.reseat, self.undo, self.offline, self.from_outside]

    def called(self, name):
        return "You" if name == self.table.me else name

    def new_turn(self):
        last = [turn.asker for turn in self.table.noted.turns[-1:]]
        askers = [name for name in self.table.seats if name not in last]
        return self.table.true_turn(self.table.rng.choice(askers))

    def replies(self, turn):
        self.player.pick(
            *["Out of turn"] * turn.is_out_of_turn, self.called(turn.shower or "Nobody")
        )
        if turn.card and (turn.asker == self.table.me or len(self.table.mine(turn)) > 1):
            self.player.pick(turn.card)

    def turn(self, slip=lambda turn: turn):
        real = self.new_turn()
        noted = slip(real)
        self.player.tap(self.called(noted.asker), within="#seats")
        *pair, room = noted.cards
        self.player.pick(*(room, *pair) if noted.asker == self.table.me else noted.cards)
        self.replies(noted)
        self.table.add(noted, real)

    def mis_tap(self):
        self.turn(self.table.with_a_slip)
        self.player.saved()
        self.table.check(self.path)
        self.player.tap("Turns")
        self.player.press(self.player.page.locator("#turns [data-row]").first)
        self.player.press(self.player.page.locator("#picks button").last)
        self.replies(real := self.table.real[-1])
        self.table.put(len(self.table.real) - 1, real)
        self.player.tap("Play")

    def reseat(self):
        """Two seats are swapped, and then put right."""
        for _ in range(2):
            self.player.saved()
            first, second, third, *rest = self.table.noted.seats
            self.player.press(self.player.page.get_by_label("Menu"))
            self.player.tap("Correct the set-up")
            self.player.press(self.player.page.get_by_label(f"Seat {third} earlier"))
            self.player.tap("Save")
            self.player.saved()
            self.table.noted = self.table.noted._replace(seats=(first, third, second, *rest))
            self.table.check(self.path)

    def undo(self):
        self.player.saved()
        turn = self.table.noted.turns[-1]
        has_chosen = turn.shower == self.table.me and len(self.table.mine(turn)) > 1
        for _ in range(1 + has_chosen):
            self.player.tap("Undo")
            self.player.saved()
        self.table.put(len(self.table.real) - 1)

    def offline(self):
        self.server.kill()
        self.turn()
        self.turn()
        self.server.start()

    def from_outside(self):
        self.player.saved()
        turn = self.new_turn()
        assert cluedo("add", self.path, sentence(turn)).status == 0
        self.table.add(turn, turn)
        self.player.sees(f"From: {sentence(turn)}")
