import hashlib
import json
import os
import re
import subprocess
import sys

import pytest

import cluedo_cli
from cluedo_cli.game.editions import edition_names, load_edition
from cluedo_cli.logic import solver
from tests import plain_solver
from tests.helpers import answer, sized
from tests.plain_solver import LEVELS


def check(level, players, edition, seed):
    found = cluedo_cli.puzzle(level, players, edition, seed)
    kinds = [[face.name for face in kind] for kind in load_edition(edition).faces]
    puzzle = plain_solver.read(found["log"], kinds)

    whole, *without_a_turn = plain_solver.envelopes(puzzle)
    assert whole == [found["answer"]]
    assert [len(envelopes) for envelopes in without_a_turn] == [2] * len(puzzle.turns) != []

    assert plain_solver.solved_at(level, puzzle) == found["answer"]
    if level != "easy":
        assert len(plain_solver.solved_at(LEVELS[LEVELS.index(level) - 1], puzzle)) < 3

    seats = [list(puzzle.sizes).index(asker) for asker in puzzle.askers]
    if players > 2:
        assert seats == [(seats[0] + at) % players for at in range(max(len(seats), players))]
    texts = [step["text"] for step in found["steps"]]
    assert sum(text.startswith("Suppose") for text in texts) == (level == "expert")
    for number, text in enumerate(texts, 1):
        cited = re.findall(r"\d+", " ".join(re.findall(r"steps? [\d, and]+", text)))
        assert all(int(earlier) < number for earlier in cited)
    return found


@pytest.mark.parametrize("seed", range(sized(4, 200)))
@pytest.mark.parametrize("level", LEVELS)
def test_one_envelope_no_spare_turn_and_just_the_steps_of_the_level(level, seed):
    check(level, 3 + seed % 4, "classic", seed)


@pytest.mark.parametrize("edition", edition_names())
def test_any_box_makes_a_log_that_is_read_with_no_warning(edition):
    for level, players in sized([("hard", 4)], [(level, 5) for level in LEVELS]):
        found = check(level, players, edition, 1)
        known = answer("deduce", log=found["log"])
        assert (list(known["envelope"].values()), known["warnings"]) == (found["answer"], [])


def test_the_smallest_and_the_largest_table():
    check("easy", 2, "classic", 0)
    check("hard", 10, "master-detective", 0)


def test_nobody_asks_for_a_card_that_they_were_shown_or_names_the_envelope():
    for seed in range(10):
        found, shown = cluedo_cli.puzzle("hard", 3, seed=seed), set()
        for asker, trio, replies in re.findall(r"(\w+) suggests (.*?); (.*)", found["log"]):
            assert trio.split(", ") != found["answer"]
            assert not shown & {(asker, card) for card in trio.split(", ")}
            shown.add((asker, replies.rpartition("shows ")[2]))


# If this changes, so does every puzzle of the day.
DIGEST = "703186a4a935d7bb"
OF_THE_DAY = f"""
import json, sys, cluedo_cli
print(json.dumps([cluedo_cli.puzzle(level, seed=20270101) for level in {LEVELS}]))
assert "numpy" not in sys.modules
"""


def test_a_seed_fixes_the_puzzle_and_its_solution_whatever_the_hash_order():
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", OF_THE_DAY], env=os.environ | {"PYTHONHASHSEED": order}
        )
        for order in "12"
    }
    (output,) = outputs
    logs = "".join(found["log"] for found in json.loads(output))
    assert hashlib.sha256(logs.encode()).hexdigest()[:16] == DIGEST


def test_a_puzzle_does_not_depend_on_which_deal_the_solver_finds(monkeypatch):
    def both():
        return [cluedo_cli.puzzle(level, seed=3) for level in ("hard", "expert")]

    class Contrary(solver.Minicard):
        def solve_limited(self, assumptions, **options):
            self.set_phases(range(1, 100, 3))
            return super().solve_limited(assumptions[::-1], **options)

    usual = both()
    monkeypatch.setattr(solver, "Minicard", Contrary)
    assert both() == usual


def test_the_search_gives_up_in_the_end(monkeypatch):
    monkeypatch.setattr("cluedo_cli.arena.puzzles._TURNS_A_DEAL", 0)
    monkeypatch.setattr("cluedo_cli.arena.puzzles._MOST_DEALS", 3)
    assert answer("puzzle", status=5)["error"]["message"].startswith("none of 3 deals")
