import pytest

from cluedo_cli import Assistant
from cluedo_cli.mend import slips
from tests import brute
from tests.helpers import CASES, GAME, TABLE, answer, cluedo
from tests.logs import LUCKY, RIVALS_SKIP


def test_there_is_no_safety_before_there_is_an_accusation_to_make():
    assert "safety" not in answer("advise", log=GAME)


def test_it_names_the_pass_that_it_rests_on():
    found = answer("advise", log=LUCKY + RIVALS_SKIP)
    assert found["safety"]["lines"][0] == 4
    assert "'s pass at line 4" in found["safety"]["rests_on"]
    assert "pass at line 4" in " ".join(cluedo("advise", log=LUCKY + RIVALS_SKIP).out.split())


def test_the_riskiest_line_comes_first():
    """Three passes are likelier to hide a slip than one is."""
    log = TABLE + "envelope has Plum\nAnn suggests Mustard, Knife, Library; nobody shows\n"
    log += "Bob and Cyd lack Rope\nCyd suggests Plum, Rope, Hall; Dee passes; Ann shows Hall\n"
    risks = Assistant(log + "Dee skips").advise().advice.safety.risks
    assert risks[0].line == 5
    assert [risk.p for risk in risks] == sorted({risk.p for risk in risks}, reverse=True)
    assert len(risks) > 1


def test_a_trusted_log_is_not_said_to_be_proof_against_slips():
    said = cluedo("advise", "--slips", 0, log=LUCKY + RIVALS_SKIP).out
    assert "taken to have no slip" in said
    assert "Allowing" not in said


def test_a_rate_of_0_trusts_the_log():
    found = answer("advise", "--slips", 0, log=LUCKY + RIVALS_SKIP)
    assert (found["safety"]["p"], found["safety"]["lines"], found["action"]["kind"]) == (
        1,
        [],
        "accuse",
    )


def test_the_chance_follows_bayes_rule(monkeypatch):
    """With one card of each kind left to doubt, only an overlooked card can change it."""
    monkeypatch.setattr("cluedo_cli.mend.deal_sample._DEALS", 40_000)
    for kind in ("WRONG_NAMED", "RARE"):
        monkeypatch.setattr(slips, kind, 0)
    story = brute.random_game(0, 3, 0, (3, 3, 3))
    trio, deals = story.truth["envelope"], brute.all_deals(story)
    log = story.text + f"{story.me} suggests {', '.join(trio)}; nobody shows"
    rivals = [len({deal[card] for card in trio} - {"envelope"}) for deal in deals]
    right, wrong = rivals.count(0), rivals.count(1) * slips.OVERLOOKED * 0.1 / 0.9
    assert Assistant(log, slips=0.1).advise().safety.p == pytest.approx(
        right / (right + wrong), rel=0.03
    )


def test_an_overlooked_card_that_misled_us_is_among_the_lines():
    path = CASES / "misled/wrong-pass.clue"
    safety = answer("advise", path)["safety"]
    assert safety["p"] < 1
    assert safety["lines"]


# One slip can't undo what is noted twice.
RIVALS_HANDS = 2 * (
    "Bob has Scarlet, White, Candlestick, Kitchen, Ballroom\n"
    "Cyd has Green, Lead Pipe, Conservatory, Lounge\n"
    "Dee has Peacock, Revolver, Billiard Room, Dining Room\n"
)


def test_a_card_of_my_hand_may_have_been_noted_for_the_one_in_the_envelope():
    safety = answer("advise", "--slips", 0.5, log=TABLE + RIVALS_HANDS)["safety"]
    assert (safety["lines"], safety["rests_on"]) == ([3], "This rests on your hand at line 3.")
    # Any of my five cards may be the slip: three have 5 others of their category, and two have 8.
    wrong = slips.HEADER_CARE * slips.WRONG_NAMED * (3 / 5 + 2 / 8) / 5
    assert 1 - safety["p"] == pytest.approx(wrong / (1 + wrong), rel=0.15)


@pytest.mark.parametrize(
    ("sure", "kind"),
    [("Plum, Rope", "accuse"), ("Plum, Library", "suggest"), ("Rope, Library", "suggest")],
)
def test_a_test_from_another_room_is_made_only_if_the_suspect_or_weapon_is_in_doubt(sure, kind):
    log = TABLE + 2 * f"envelope has {sure}\n" + "envelope has Plum, Rope, Library"
    found = Assistant(log).advise(room="Hall")
    assert (found.action.kind, found.safety.lines) == (kind, (6,))


def test_a_card_that_is_face_up_may_have_been_noted_for_the_one_in_the_envelope():
    log = "players: Ann (5), Bob (5), Cyd (4), Dee (3)\nface up: Peacock\nme: Ann\n"
    log += "hand: Mustard, Knife, Wrench, Hall, Study\n" + RIVALS_HANDS.replace("Peacock, ", "")
    safety = Assistant(log + 2 * "Ann lacks Plum, Rope, Library\n", slips=0.5).advise().safety
    wrong = slips.HEADER_CARE * slips.WRONG_NAMED / 5  # Plum is one of 5 other suspects
    assert safety.lines == (2,)
    assert 1 - safety.p == pytest.approx(wrong / (1 + wrong), rel=0.15)


def test_an_accusation_rests_on_my_having_listed_every_card():
    log = (CASES / "misled/hand-one-short.clue").read_text() + "envelope has Plum, Rope\n" * 2
    safety = answer("advise", log=log)["safety"]
    assert (safety["lines"], safety["p"] < 1) == ([3], True)
    counted = log.replace("(?)", "(4)", 2).replace("(?)", "(5)")
    assert answer("advise", log=counted)["safety"]["p"] == 1
