from itertools import count

import pytest

import cluedo_cli
from cluedo_cli import Assistant
from cluedo_cli.advice.adviser import Adviser, Tactics
from cluedo_cli.game.evidence import trusting
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.mend.safety import Safety
from cluedo_cli.rivals.posterior import Posterior
from tests import brute
from tests.helpers import CASES, GAME, TABLE, action, answer, cluedo, game_of
from tests.logs import LUCKY, MY_TURN, ON_BOARD


def test_on_my_turn_it_gives_the_best_suggestion_and_one_for_each_room():
    advice = answer("advise", log=GAME)
    assert advice["action"]["cards"] == advice["suggestions"][0]["cards"]
    assert len({score["cards"][2] for score in advice["suggestions"]}) == 9
    assert advice["holders"] == answer("deduce", log=GAME)["holders"]
    assert advice == cluedo_cli.advise(GAME) | {"source": "<stdin>"}


def test_a_player_with_no_board_can_say_which_room_they_are_in():
    assert answer("advise", "--room", "lib", log=GAME)["action"]["cards"][2] == "Library"
    assert cluedo("advise", "--room", "lib", log=GAME + "board: classic").status == 2


def test_it_says_so_where_a_room_has_nothing_to_teach():
    found = answer("advise", "--room", "kit", log=NEARLY + "Bob has Kitchen")["action"]
    assert "No suggestion in this room would help" in found["reason"]


def test_it_waits_on_a_rivals_turn_and_for_a_spectator():
    assert action(TABLE + "first: Cyd") == {
        "kind": "wait",
        "reason": "It is Cyd's turn.",
        "model": "logic",
    }
    watching = answer("advise", CASES / "spectator.clue")
    assert (watching["action"]["kind"], watching["suggestions"]) == ("wait", [])
    assert cluedo("suggest", CASES / "spectator.clue").status == 2


def test_it_accuses_as_soon_as_it_is_certain_of_a_log_that_it_trusts():
    log = TABLE + "Ann suggests Plum, Rope, Library; nobody shows"
    found = answer("advise", "--slips", 0, log=log)["action"]
    assert (found["kind"], found["cards"], found["p"]) == ("accuse", ["Plum", "Rope", "Library"], 1)


NEARLY = TABLE + "envelope has Plum, Rope\nenvelope has one of Library, Lounge\n"


def test_it_gambles_only_when_a_rival_is_about_to_win(monkeypatch):
    assert action(NEARLY + MY_TURN)["kind"] == "wait"
    exposed = "Bob reveals Scarlet, White, Candlestick, Kitchen, Ballroom\n"
    exposed += "Cyd reveals Green, Lead Pipe, Conservatory\n"
    exposed += "Dee reveals Peacock, Revolver, Billiard Room, Dining Room\n"
    exposed += "Ann reveals Mustard, Knife, Wrench, Hall, Study\n"
    found = action(NEARLY + exposed + MY_TURN)
    assert found["kind"] == "accuse"
    assert found["p"] == pytest.approx(0.5, abs=0.1)
    assert found["plain_p"] == 0.5
    assert "plain odds it is 50%" in found["reason"]
    read = answer("odds", "--model", "behaviour", log=NEARLY + exposed + MY_TURN)
    (same,) = [one["p"] for one in read["envelopes"] if one["cards"] == found["cards"]]
    assert abs(found["p"] - same) < 4 * (found["standard_error"] + read["standard_error"]) < 0.1
    monkeypatch.setattr("cluedo_cli.advice.adviser.Adviser.safety", Safety(1e-9))
    assert action(NEARLY + exposed + MY_TURN)["kind"] == "wait"


def test_when_everyone_is_wrong_the_case_is_unsolved():
    log = TABLE + "".join(f"{p} accuses Plum, Rope, Hall; wrong\n" for p in brute.NAMES[:4])
    assert "unsolved" in action(log)["reason"]


def test_more_time_buys_more_deals(monkeypatch):
    drawn, sample = [], Posterior.sample
    monkeypatch.setattr(
        Posterior, "sample", lambda self, n, rng: drawn.append(n) or sample(self, n, rng)
    )
    monkeypatch.setattr("cluedo_cli.advice.adviser.perf_counter", count().__next__)
    assert answer("advise", "--think", 5, log=GAME)["action"]["kind"] == "suggest"
    assert max(drawn) >= 3 * drawn[0]


THREE = """\
players: Ann as Scarlet, Bob as Green, Cyd as White
me: Ann
hand: Mustard, Green, Knife, Wrench, Hall, Study
"""


ALL_OUT = "Bob is out\nCyd is out\n"


CYDS_HAND = "Cyd has Scarlet, White, Rope, Kitchen, Ballroom, Library\n"


CYDS_TURN = THREE + "Ann skips\nBob skips\n"


def test_with_no_rival_left_it_still_sets_out_to_learn():
    (best, *_) = answer("advise", log=THREE + ALL_OUT)["suggestions"]
    assert best["information_bits"] > 0.5
    assert action(THREE + "board: classic\n" + ALL_OUT + "Ann rolls 8")["to"] == "Lounge"


def test_a_player_who_has_left_is_not_expected_to_reply():
    log = THREE + "Bob leaves\n" + CYDS_HAND
    assert "No suggestion" in action(log)["reason"]
    best = answer("suggest", log=log)["suggestions"][0]
    assert str(best["information_bits"]) == "0.0"


def test_a_rival_learns_nothing_from_one_who_has_left():
    told = "Ann reveals Mustard, Green, Knife, Wrench, Hall, Study\n"
    told += "Bob reveals Plum, Peacock, Revolver, Lead Pipe, Lounge\n"
    out, gone = (
        Assistant(f"{THREE}{told}Bob {how}").advise().rivals["Cyd"] for how in ("is out", "leaves")
    )
    assert gone < out


def test_it_guesses_when_no_rival_is_left_and_nothing_can_be_learnt():
    found = action(THREE + "Bob leaves\nCyd is out\n" + CYDS_HAND)
    assert (found["kind"], found["plain_p"] < 0.1) == ("accuse", True)


def test_a_risk_that_no_reply_can_test_does_not_hold_up_the_accusation():
    log = THREE + "Ann suggests Plum, Rope, Library; nobody shows\nBob is out\nCyd leaves\n"
    assert action(log)["kind"] == "suggest"
    assert action(log + "Ann suggests Plum, Rope, Library; Bob passes")["kind"] == "accuse"


def test_it_does_not_pass_on_a_card_that_i_missed_and_may_hold():
    found = action(CYDS_TURN + "Cyd suggests Plum, ?, Library")
    assert found["kind"] == "wait"
    assert "your Knife or Wrench" in found["reason"]


def test_i_reply_by_my_hand_even_if_the_log_is_distrusted():
    assert action(CYDS_TURN + "Cyd suggests Plum, Rope, Kitchen", "--distrust")["kind"] == "pass"


def test_waiting_is_worth_more_in_a_room_with_a_passage_than_far_down_a_corridor():
    def by_waiting(move):
        log = f"{ON_BOARD}{move}\nAnn skips\nAnn accuses Plum, Rope, Lounge; wrong"
        win = answer("replay", log=log)["turns"][-1]["win"]
        assert win["best_move"] == "Wait"
        return win["kept"] + win["lost"]

    assert by_waiting("Ann rolls 8; enters Lounge") > by_waiting("Ann rolls 2; moves to H23") + 0.01


@pytest.mark.parametrize("order", [1, -1])
def test_past_a_known_slip_the_safety_is_that_of_the_likeliest_version(order):
    """Far more deals fit the short line than the long one, so the long one is the slip."""
    short, long = "Cyd has Green\n", "Bob has Green, White, Kitchen, Lounge, Revolver\n"
    clashing = Assistant(LUCKY + "".join([short, long][::order]), tolerate=1)
    assert clashing.advise().safety.p == pytest.approx(Assistant(LUCKY + short).advise().safety.p)


def test_it_draws_fewer_deals_out_of_turn_and_all_of_them_once_moves_bring_my_turn():
    def adviser_for(log):
        evidence = trusting(game_of(log))
        return Adviser(evidence, deduce(evidence.versions), Tactics())

    log = TABLE + "board: classic\nDee rolls 2\n"
    waiting = adviser_for(log)
    mine = adviser_for(log + "Ann rolls 8\n")
    assert len(waiting.weighed_deals.weights) < len(mine.weighed_deals.weights) == Tactics().deals
    assert waiting.after_moves(mine.evidence).options == mine.options
