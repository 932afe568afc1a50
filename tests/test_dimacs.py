"""DIMACS, tried against outside solvers and an outside counter."""

import subprocess

import pytest

from tests.ganak import counter_of
from tests.helpers import CASES, GAME, answer, cluedo, require

IMPOSSIBLE = GAME + "Bob has Plum\n"


def solved_by(program, cnf, folder):
    require(program)
    if program == "cadical":
        return subprocess.run([program], input=cnf, capture_output=True, text=True).stdout
    command = [program, "/dev/stdin", folder / "answer"]
    subprocess.run(command, input=cnf, capture_output=True, text=True)
    return (folder / "answer").read_text()


@pytest.mark.parametrize("program", ["cadical", "minisat"])
def test_an_outside_solver_finds_a_deal_or_none(program, tmp_path):
    log = tmp_path / "game.clue"
    log.write_text(GAME + "Bob lacks Rope  # \x1b[2J \x0c p cnf 1 1 \u2028 0\n", "utf-8")
    deal = answer("decode", log, log=solved_by(program, cluedo("dimacs", log).out, tmp_path))[
        "deal"
    ]
    assert set(deal["Ann"]) == {"Mustard", "Knife", "Wrench", "Hall", "Study"}
    assert "Rope" in deal["Cyd"]
    assert [len(hand) for hand in deal.values()] == [5, 5, 4, 4, 3]

    log.write_text(IMPOSSIBLE)
    status, cnf, _ = cluedo("dimacs", log)
    assert status == 0
    refusal = answer("decode", log, log=solved_by(program, cnf, tmp_path), status=3)
    assert (refusal["satisfiable"], refusal["error"]["lines"]) == (False, [4, 8])


@pytest.mark.parametrize("name", ["three-players", "four-players", "six-players-late", "face-up"])
def test_an_outside_counter_agrees_on_the_number_of_deals(name):
    pytest.importorskip("pyganak")
    counter = counter_of(cluedo("dimacs", CASES / f"{name}.clue").out.splitlines())
    assert str(counter.count()) == answer("odds", CASES / f"{name}.clue")["deals"]


def test_the_header_counts_and_the_comments_name_things():
    lines = answer("dimacs", log=GAME)["dimacs"].splitlines()
    clauses = [list(map(int, line.split())) for line in lines if line[0] not in "cp"]
    assert lines[0] == f"p cnf {max(abs(n) for c in clauses for n in c)} {len(clauses)}"
    assert 'c var 1 "Ann" holds "Scarlet"' in lines
    assert lines[-2] == 'c line 7: "Dee accuses Peacock, Revolver, Kitchen; wrong"'


@pytest.mark.parametrize(
    "output", ["", "s UNSATISFIABLE", "SAT", "v 1 2 3 0", "s UNKNOWN", "\x00é"]
)
def test_an_answer_that_is_not_for_this_log_is_refused(output):
    refusal = answer("decode", CASES / "typed/clean.clue", log=output, status=2)
    assert "solver's answer" in refusal["error"]["message"]
