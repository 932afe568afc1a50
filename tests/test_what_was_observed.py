"""After any run of entries, corrections and mishaps, the file means just what was noted."""

from itertools import count

import pytest

from tests.helpers import cluedo, sized
from tests.observed import CARDS, Table, sentence, turn_lines
from tests.web.site import Site

_IDS = count()


class Evening:
    """A player at the page. Each step makes one change, and notes what it should lead to."""

    def __init__(self, seed, folder):
        self.table, self.home = Table(seed), folder
        self.rng = self.table.rng
        (folder / "games").mkdir()
        self.path = folder / "games/game.clue"
        self.path.write_text(self.table.opening)
        self.restart()

    def restart(self):
        self.site, self.history = Site(self.path.parent, self.home), []

    def send(self, tap, is_an_entry=False):
        """Sometimes the answer is lost, and the tap is sent again, perhaps to a new server."""
        letter = {"id": f"tap {next(_IDS)}", "seen": self.site.state()["mark"]}
        before, answer = self.path.read_text(), self.site.tap(tap, **letter).json
        assert answer.get("message") is None or answer["message"]["tone"] == "good", answer[
            "message"
        ]
        if tap["do"] != "undo" and self.path.read_text() != before:
            self.history.append((self.table.noted, self.table.real))
        if self.rng.random() < 0.3:
            if is_an_entry and self.rng.random() < 0.5:
                self.restart()
            assert self.site.tap(tap, **letter).json["after"] == answer["after"]

    def replies_of(self, turn):
        seat, card = self.table.noted.seats.index, turn.card and CARDS.index(turn.card)
        shows = [[seat(turn.shower), card]] if turn.shower else []
        return {"shows": shows, "outOfTurn": turn.is_out_of_turn}

    def tap_in(self, noted, real):
        seat, cards = self.table.noted.seats.index(noted.asker), list(map(CARDS.index, noted.cards))
        self.send({"do": "suggest", "seat": seat, "cards": cards, **self.replies_of(noted)}, True)
        self.table.add(noted, real)

    def new_turn(self):
        """Not by the last asker, since that could pass for a second try at an unsettled turn."""
        last = [turn.asker for turn in self.table.noted.turns[-1:]]
        return self.table.true_turn(self.rng.choice([p for p in self.table.seats if p not in last]))

    def tapped_turn(self):
        turn = self.new_turn()
        if turn.shower != self.table.me or len(self.table.mine(turn)) == 1:
            return self.tap_in(turn, turn)
        self.tap_in(turn._replace(card=None), turn)
        self.table.check(self.path)
        self.send({"do": "show", "card": CARDS.index(turn.card)})
        return self.table.put(len(self.table.real) - 1, turn)

    def typed_turn(self):
        turn, seats = self.new_turn(), self.table.seats
        first = seats[(seats.index(turn.asker) + 1) % len(seats)]
        is_seated = self.table.noted.seats == seats
        if is_seated and turn.shower not in (first, None) and not turn.is_out_of_turn:
            turn = turn._replace(passes=frozenset([first]))
        self.send({"do": "type", "text": sentence(turn)}, True)
        self.table.add(turn, turn)

    def mis_tap(self):
        turn = self.new_turn()
        self.tap_in(self.table.with_a_slip(turn), turn)

    def correct_a_reply(self):
        table = self.table
        for at, (noted, real) in enumerate(zip(table.noted.turns, table.real, strict=True)):
            if noted.shower != real.shower:
                line = turn_lines(self.path.read_text())[at]
                self.send({"do": "change-replies", "line": line, **self.replies_of(real)})
                return table.put(at, real)
        return None

    def delete_a_turn(self):
        if lines := turn_lines(self.path.read_text()):
            at = self.rng.randrange(len(lines))
            self.send({"do": "delete", "line": lines[at]})
            self.table.put(at)

    def reseat(self):
        """Swap two seats, or else put them all right."""
        table, seats = self.table, list(self.table.seats)
        if table.noted.seats == table.seats:
            one, other = self.rng.sample(range(len(seats)), 2)
            seats[one], seats[other] = seats[other], seats[one]
        self.send({"do": "type", "text": f"edit 1 players: {', '.join(seats)}"})
        table.noted = table.noted._replace(seats=tuple(seats))

    def undo(self):
        if step := self.site.state()["pad"]["undo"]:
            self.send({"do": "undo", "to": step["to"]})
            if self.history:
                self.table.noted, self.table.real = self.history.pop()
            else:
                assert "turn" in step["name"]
                self.table.put(len(self.table.real) - 1)

    def add_from_outside(self):
        turn = self.new_turn()
        if cluedo("add", self.path, sentence(turn)).status == 0:
            self.table.add(turn, turn)
            self.history = []

    def edit_from_outside(self):
        self.path.write_text(f"{self.path.read_text()}# more tea {next(_IDS)}\n")
        self.history = []

    def step(self):
        steps = [self.tapped_turn] * 5 + [self.typed_turn, self.reseat, self.correct_a_reply] * 2
        steps += [self.mis_tap, self.delete_a_turn, self.undo, self.undo, self.restart]
        self.rng.choice([*steps, self.add_from_outside, self.edit_from_outside])()
        self.table.check(self.path)


@pytest.mark.parametrize("seed", range(sized(8, 200)))
def test_the_file_means_just_what_was_noted(tmp_path, seed):
    evening = Evening(seed, tmp_path)
    for _ in range(30):
        evening.step()
    while evening.table.slips:
        is_reseated = evening.table.noted.seats != evening.table.seats
        evening.reseat() if is_reseated else evening.correct_a_reply()
        evening.table.check(evening.path)
    assert "unsettled" not in evening.path.read_text()
