"""How safe an accusation is, and the test that comes before it."""

from dataclasses import replace

import pytest

from cluedo_cli import Assistant
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.tournament import play_match
from cluedo_cli.mend import slips
from tests import brute
from tests.helpers import CASES, GAME, TABLE, answer, cluedo

LUCKY = TABLE + "Ann suggests Plum, Rope, Library; nobody shows\n"
ROUND = "Bob skips\nCyd skips\nDee skips\n"


def test_there_is_no_safety_before_there_is_an_accusation_to_make():
    assert "safety" not in answer("advise", log=GAME)


def test_it_names_the_pass_that_it_rests_on():
    found = answer("advise", log=LUCKY + ROUND)
    assert found["safety"]["lines"][0] == 4
    assert "'s pass at line 4" in found["safety"]["rests_on"]
    assert "pass at line 4" in " ".join(cluedo("advise", log=LUCKY + ROUND).out.split())


def test_the_riskiest_line_comes_first():
    """Three passes are likelier to hide a slip than one is."""
    log = TABLE + "envelope has Plum\nAnn suggests Mustard, Knife, Library; nobody shows\n"
    log += "Bob and Cyd lack Rope\nCyd suggests Plum, Rope, Hall; Dee passes; Ann shows Hall\n"
    risks = Assistant(log + "Dee skips").advise().advice.safety.risks
    assert risks[0].line == 5
    assert [risk.p for risk in risks] == sorted({risk.p for risk in risks}, reverse=True)
    assert len(risks) > 1


def test_a_free_test_comes_first_and_the_accusation_follows():
    first = Assistant(LUCKY + ROUND).advise()
    assert (first.action.kind, first.action.cards) == ("suggest", ("Plum", "Rope", "Library"))
    then = Assistant(LUCKY + ROUND).with_line("pl ro li -").advise()
    assert (then.action.kind, then.action.p) == ("accuse", 1)
    assert first.safety.p < 0.99 < then.safety.p


def test_the_test_is_made_in_the_room_where_i_stand():
    assert Assistant(LUCKY + ROUND).advise(room="Hall").action.cards == ("Plum", "Rope", "Hall")


def test_a_trusted_log_is_not_said_to_be_proof_against_slips():
    said = cluedo("advise", "--slips", 0, log=LUCKY + ROUND).out
    assert "taken to have no slip" in said
    assert "Allowing" not in said


def test_a_solution_waits_for_its_test_if_a_slip_is_likelier_than_a_rivals_win():
    assert Assistant(LUCKY, slips=0.1).advise().action.kind == "wait"
    assert Assistant(LUCKY, slips=1e-5).advise().action.kind == "accuse"


def test_on_the_board_it_tests_from_a_room_if_one_is_in_reach():
    log = TABLE + "board: classic\nenvelope has Plum, Rope, Lounge\n"
    kinds = [
        Assistant(log + moves).advise().action
        for moves in ("", "Ann rolls 8", "Ann rolls 2", "Ann enters Lounge")
    ]
    assert [action.kind for action in kinds] == ["roll", "move", "accuse", "suggest"]
    assert kinds[1].path[-1] == "Lounge"


def test_a_rate_of_0_trusts_the_log_but_not_our_own_assumptions():
    found = answer("advise", "--slips", 0, log=LUCKY + ROUND)
    assert (found["safety"]["p"], found["safety"]["lines"], found["action"]["kind"]) == (
        1,
        [],
        "accuse",
    )
    log = (
        (CASES / "misled/wrong-hand-sizes.clue").read_text().replace(" (5)", "").replace(" (4)", "")
    )
    unsure = Assistant(log.replace("Ann,", "Ann (?),")).odds().envelopes
    assumed = Assistant(log, slips=0).advise()
    assert assumed.safety.p == pytest.approx(dict(unsure)[assumed.odds.envelopes[0].cards])
    assert assumed.safety.lines == (2,)


def test_the_chance_follows_bayes_rule(monkeypatch):
    """With one card of each kind left to doubt, only an overlooked card can change it."""
    monkeypatch.setattr("cluedo_cli.mend.fits._DEALS", 40_000)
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


def test_slips_reach_the_arena_and_its_logs(tmp_path):
    options = "--bots", "cluedo,logic,greedy,pencil", "--games", 8, "--jobs", 1
    answer("simulate", *options, "--slips", 0.15, "--logs", tmp_path)
    statuses = {cluedo("check", path).status for path in tmp_path.iterdir()}
    assert statuses == {0, 3}
    assert play_match([BOTS["logic"]] * 3, None, 0).result.slips.made == 0


def test_a_line_that_is_noted_wrongly_misleads_only_who_noted_it():
    match = play_match([BOTS["pencil"]] * 3, None, 0, 1)
    slips, end = match.result.slips, match.result.end

    def is_misled(seat):
        noted = [replace(event, line=0) for event in slips.seen_by(end, seat).events]
        return noted != [replace(event, line=0) for event in end.seen_by(seat).events]

    assert [seat for seat in range(3) if is_misled(seat)] == [match.seats[0]]
