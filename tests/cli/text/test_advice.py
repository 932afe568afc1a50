from dataclasses import replace

from cluedo_cli import Assistant
from cluedo_cli.advice.reasons import Advice, Why
from cluedo_cli.cli.text.advice import advice_text, reasons_text
from cluedo_cli.game.actions import RollDice, TakePassage, Walk
from tests.small_game import BEGUN, HALL, LOUNGE, SOLVED, STUDY, plain


def reasons(advice, **options):
    return plain(reasons_text(replace(Assistant(BEGUN).advise(), advice=advice), **options))


def test_the_order_comes_first_and_a_solved_case_lists_no_odds():
    lines = plain(advice_text(Assistant(SOLVED + "Bob skips\nCyd skips", slips=0).advise()))
    assert lines[0].startswith("Accuse")
    assert "Solved: White with the Wrench in the Study." in lines
    assert not any("possible envelope" in line for line in lines)
    assert "Likeliest of 6 possible envelopes" in plain(advice_text(Assistant(BEGUN).advise()))


def test_a_walk_has_its_path_and_a_passage_has_none():
    assert reasons(Advice(Walk(("A1", HALL)), Why.BEST_ROOM))[-1] == "Path: A1 Hall"
    assert "Path" not in reasons(Advice(TakePassage(HALL), Why.BEST_ROOM))[-1]


def test_rooms_in_reach_are_listed_likeliest_first_unless_in_brief():
    roll = Advice(RollDice(), Why.BEST_ROOM, reach={HALL: 0.25, LOUNGE: 0, STUDY: 0.5})
    assert reasons(roll)[-1].endswith(": Study 50%, Hall 25%")
    assert reasons(roll, in_brief=True) == reasons(roll)[:-1]
