from dataclasses import replace

from cluedo_cli.advice.adviser import Adviser, Tactics
from cluedo_cli.advice.flaws import KnownWrong
from cluedo_cli.advice.judging import Judge, is_same_move
from cluedo_cli.game.actions import Suggest, Walk
from cluedo_cli.game.events import Passed
from cluedo_cli.game.evidence import trusting
from cluedo_cli.logic.deduce import deduce
from tests.helpers import game_of
from tests.small_game import BOB, DEALT, HALL, SOLVED, STUDY, WHITE, WRENCH, facts_in


def judge_of(log):
    return Judge(Adviser(trusting(game_of(log)), deduce([facts_in(log)]), Tactics()))


def test_an_earlier_moment_knows_nothing_of_later_replies_even_on_its_own_line():
    log = DEALT + "Ann suggests Plum, Rope, Hall; Bob passes; Cyd shows Rope\nCyd has Hall"
    game = game_of(log)
    midway = game.before(0).then(replace(game.events[0], replies=(Passed(BOB),)))
    (version,) = judge_of(log).evidence_at(midway).versions
    assert version == facts_in(DEALT + "Ann suggests Plum, Rope, Hall; Bob passes")


def test_a_wrong_accusation_in_a_solved_case_keeps_nothing():
    judge = judge_of(SOLVED + "Ann accuses White, Wrench, Hall; wrong")
    (*_, last), is_abridged = judge.judge_game()
    assert (last.kept, last.flaw, is_abridged) == (0, KnownWrong(HALL), False)
    assert last.lost > 0.5
    assert judge.is_mistake(last)


def test_a_sure_accusation_is_no_decision_to_judge():
    judgements, _ = judge_of(SOLVED + "Ann accuses White, Wrench, Study; right").judge_game()
    assert [one.decision.move for one in judgements] == [Suggest((WHITE, WRENCH, STUDY))]


def test_two_walks_to_one_place_are_one_move():
    assert is_same_move(Walk(("A1", "B1", "B2")), Walk(("A1", "A2", "B2")))
    assert not is_same_move(Walk(("A1", "B1")), Walk(("A1", "A2")))
