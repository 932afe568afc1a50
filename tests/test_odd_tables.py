"""Advice where players have left or are out, or where the log is unsure of my own reply."""

from cluedo_cli import Assistant
from tests.helpers import answer

THREE = """\
players: Ann as Scarlet, Bob as Green, Cyd as White
me: Ann
hand: Mustard, Green, Knife, Wrench, Hall, Study
"""
ALL_OUT = "Bob is out\nCyd is out\n"
CYDS_HAND = "Cyd has Scarlet, White, Rope, Kitchen, Ballroom, Library\n"
CYDS_TURN = THREE + "Ann skips\nBob skips\n"


def action(log, *options):
    return answer("advise", *options, log=log)["action"]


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
