"""The referee, the bots and `simulate`."""

import random

import pytest

from cluedo_cli.advice.tactics import Tactics
from cluedo_cli.arena.advised import Cluedo
from cluedo_cli.arena.bots import Logic, Pencil
from cluedo_cli.arena.people import PEOPLE
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.tournament import play_match, wilson_interval
from cluedo_cli.board.files import classic_board
from cluedo_cli.game.actions import Walk
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.step import Foul
from tests.helpers import answer, cluedo, sized


class Hasty(Cluedo):
    tactics = Tactics(deals=200)


@pytest.mark.parametrize("batch", range(sized(4, 15)))
def test_advised_moves_are_legal_on_the_board(batch):
    """The referee raises `Foul` at any illegal move."""
    for number in range(4 * batch, 4 * batch + 4):
        rivals = random.Random(number).choices(["pencil", "logic", "mixed"], k=2 + number % 4)
        match = play_match([Hasty, *(BOTS[name] for name in rivals)], classic_board(), number)
        assert match.winner is not None


@pytest.mark.parametrize(
    ("rival", "board", "floor"), [("logic", "none", 21), ("pencil", "classic", 23)]
)
def test_the_advice_wins_far_more_than_its_share(rival, board, floor):
    """Of 36 games, where 9 would be fair."""
    options = "--bots", f"cluedo,{rival},{rival},{rival}", "--board", board, "--jobs", 1
    assert answer("simulate", *options, "--games", 36)["bots"][0]["wins"] >= floor


@pytest.mark.parametrize("family", PEOPLE)
def test_each_family_of_people_plays_legal_games_to_an_end(family):
    for number, board in enumerate((None, classic_board())):
        played = play_match([PEOPLE[family]] * 3, board, number).result
        assert played.end.seat is None
        assert played.accusations


def test_a_careless_player_overlooks_cards_at_their_own_rate():
    class Careless(Pencil):
        overlooks = 0.5

    assert play_match([Careless] * 3, None, 0).result.slips.made > 0
    assert play_match([Pencil] * 3, None, 0).result.slips.made == 0


def test_the_referee_catches_an_illegal_move():
    class Cheat(Logic):
        def act(self, view):
            action = super().act(view)
            return Walk(action.path[1:]) if len(getattr(action, "path", ())) > 1 else action

    with pytest.raises(Foul):
        play_match([Cheat] * 3, classic_board(), 0)


def test_a_bot_sees_only_its_own_seats_view():
    seen = []

    class Spy(Logic):
        def act(self, view):
            suggestions = [event for event in view.events if isinstance(event, Suggestion)]
            seen.extend(
                (reply.card is not None) == (self.seat in (suggestion.seat, reply.seat))
                for suggestion in suggestions
                for reply in suggestion.shows
            )
            return super().act(view)

    play_match([Spy] * 4, None, 0)
    assert seen
    assert all(seen)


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


@pytest.mark.parametrize("board", ["none", "classic"])
def test_the_cluedo_bot_does_what_advise_says_of_its_log(board, tmp_path):
    answer("simulate", "--games", 2, "--board", board, "--logs", tmp_path, "--jobs", 1)
    compared = 0
    for path in tmp_path.iterdir():
        assert answer("check", path)["warnings"] == []
        lines = path.read_text().splitlines()
        me = lines[2].removeprefix("me: ")
        for at, line in enumerate(lines):
            if line.startswith(f"{me} "):
                before, *_ = line.partition("; suggests" if "; suggests" in line else line)
                action = answer("advise", log="\n".join([*lines[:at], before]))["action"]
                if "cards" in action:
                    assert ", ".join(action["cards"]) in line
                    compared += 1
    assert compared >= 4


def test_saved_games_never_overwrite_other_files(tmp_path):
    (tmp_path / "game-000000.clue").write_text("mine")
    assert cluedo("simulate", "--games", 1, "--logs", tmp_path).status == 2
    assert (tmp_path / "game-000000.clue").read_text() == "mine"


@pytest.mark.parametrize("bots", ["logic,logic", "logic,logic,wizard"])
def test_a_bad_table_is_bad_usage(bots):
    assert answer("simulate", "--bots", bots, status=2)["error"]["kind"] == "usage"


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
