import json

import pytest

import cluedo_cli
from tests.helpers import answer, cluedo


def test_a_puzzle_is_a_log_that_deduce_solves_and_dimacs_takes_with_or_without_its_answer():
    found = answer("puzzle")
    plain, answered = cluedo("puzzle").out, cluedo("puzzle", "--answer").out
    assert (found["level"], found["log"]) == ("medium", plain)
    assert answered.startswith(f"{plain}\n# Answer: {', '.join(found['answer'])}.\n# ")
    for log in (plain, answered):
        assert list(answer("deduce", log=log)["envelope"].values()) == found["answer"]
        assert "\np cnf " in cluedo("dimacs", log=log).out


def test_the_text_cites_turns_and_fits_a_mail():
    _, worked = cluedo("puzzle", "--level", "expert", "--answer").out.split("# Answer")
    assert "(turn" in worked
    assert "(line" not in worked
    assert max(map(len, worked.splitlines())) <= 80


def test_the_puzzles_of_one_call_take_the_seeds_upwards():
    lines = cluedo("puzzle", "--json", "--level", "hard", "--seed", 7, "--count", 3).out
    found = list(map(json.loads, lines.splitlines()))
    assert found == [cluedo_cli.puzzle("hard", seed=seed) for seed in (7, 8, 9)]
    assert len({one["log"].partition("players")[2] for one in found}) == 3
    text = cluedo("puzzle", "--level", "hard", "--seed", 7, "--count", 3).out
    assert text == "\n".join(one["log"] for one in found)


@pytest.mark.parametrize(
    ("options", "says"),
    [
        (["--players", 2], "all easy"),
        (["--players", 7, "--edition", "master-detective"], "only hard"),
        (["--players", 1], "2 to 6 players"),
        (["--players", 11, "--edition", "master-detective"], "2 to 10 players"),
        (["--edition", "../monopoly"], "no edition is called"),
        (["--level", "fiendish"], "fiendish"),
        (["--count", 0], "--count"),
    ],
)
def test_what_cannot_be_had_is_refused(options, says):
    assert says in answer("puzzle", *options, status=2)["error"]["message"]
