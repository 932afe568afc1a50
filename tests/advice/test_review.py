import pytest

import cluedo_cli
from tests import brute
from tests.helpers import GAME, TABLE, answer, best_suggestion, cluedo
from tests.logs import MY_TURN


@pytest.mark.parametrize("seed", range(3))
def test_replay_agrees_with_the_log_cut_at_each_line(seed):
    log = brute.random_game(seed, 3 + seed, 36, odd=seed == 1).text
    found, placed = answer("replay", log=log), set()
    solved = []
    for turn in [{"line": 3, "learned": None}, *found["turns"]]:
        odds = cluedo_cli.find_odds("\n".join(log.splitlines()[: turn["line"]]))
        now = {(c, h) for c, chances in odds["cards"].items() for h, p in chances.items() if p == 1}
        if turn["learned"] is not None:
            assert {(fact["card"], fact["holder"]) for fact in turn["learned"]} == now - placed
            assert turn["envelopes_left"] == len(odds["envelopes"])
            bits = brute.entropy([envelope["p"] for envelope in odds["envelopes"]])
            assert turn["bits_left"] == pytest.approx(bits, abs=1e-9)
            solved += [turn["line"]] * (len(odds["envelopes"]) == 1)
        placed = now
    assert len(found["turns"]) == len(log.splitlines()) - 3
    assert found["solved_at"] == min(solved, default=None)
    brief = cluedo_cli.Assistant(log).replay(by_line=False).to_json()
    assert (brief["solved_at"], brief["lessons"]) == (found["solved_at"], found["lessons"])


def test_replay_sets_my_suggestion_beside_the_best():
    grade = answer("replay", log=GAME)["turns"][0]["suggestion"]
    assert grade["mine"]["cards"] == ["Plum", "Rope", "Library"]
    in_library = answer("suggest", "--upto", 3, "--room", "Library", log=GAME)
    assert grade["best"] == in_library["suggestions"][0]
    grade = answer("replay", log=GAME + "movement: free")["turns"][0]["suggestion"]
    assert grade["best"] == answer("suggest", "--upto", 3, log=GAME)["suggestions"][0]


@pytest.mark.parametrize("board", ["none", "classic"])
def test_replay_never_marks_down_a_move_that_advise_gave(board, tmp_path):
    answer("simulate", "--games", 1, "--board", board, "--logs", tmp_path, "--jobs", 1)
    turns = answer("replay", tmp_path / "game-000000.clue")["turns"]
    lost = [turn["win"]["lost"] for turn in turns if turn["suggestion"]]
    assert len(lost) > 1
    assert max(lost) < 1e-6


def test_replay_says_what_a_wasted_turn_and_a_wild_accusation_lost():
    log = TABLE + MY_TURN + "Ann accuses Plum, Rope, Lounge; wrong\nmovement: free"
    wasted, wild = (turn["win"] for turn in answer("replay", log=log)["turns"])
    assert wasted["best_move"] == "Suggest " + ", ".join(best_suggestion(TABLE))
    assert 0.02 < wasted["lost"] < 0.3 < wild["lost"]
    assert (wild["best_move"], wild["kept"]) == ("Wait", pytest.approx(1 / 140, abs=0.006))
    assert "points: Wait." in " ".join(cluedo("replay", "--all", log=log).out.split())


def test_an_abridged_replay_says_so_and_still_finds_the_solving_line(monkeypatch):
    log = brute.random_game(0, 3, 36).text
    whole = answer("replay", log=log)
    monkeypatch.setattr("cluedo_cli.advice.review._ODDS_WORK", 100_000)
    abridged = answer("replay", log=log)
    assert len(abridged["turns"]) < len(whole["turns"])
    assert "left out" in abridged["warnings"][0]["message"]
    assert abridged["solved_at"] == whole["solved_at"] is not None
