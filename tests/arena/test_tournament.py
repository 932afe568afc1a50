import pytest

from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.tournament import play_match, wilson_interval
from tests.helpers import answer


def test_seats_rotate_over_the_same_deal():
    matches = [play_match([BOTS["pencil"]] * 4, None, number) for number in range(5)]
    assert [match.seats[0] for match in matches] == [0, 1, 2, 3, 0]
    assert [m.result.end.deal == matches[0].result.end.deal for m in matches] == [True] * 4 + [
        False
    ]


def test_runs_over_ranges_of_seeds_add_up_on_any_number_of_cores():
    def wins(seed, games, jobs):
        options = "--bots", "greedy,pencil,mixed", "--games", games, "--seed", seed, "--jobs", jobs
        return [bot["wins"] for bot in answer("simulate", *options)["bots"]]

    halves = zip(wins(0, 5, 1), wins(5, 7, 1), strict=True)
    assert wins(0, 12, 2) == [a + b for a, b in halves]


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
