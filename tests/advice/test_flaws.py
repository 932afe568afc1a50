from cluedo_cli.advice.adviser import Adviser, Tactics
from cluedo_cli.advice.decisions import Decision, Stage
from cluedo_cli.advice.flaws import (
    KnownCard,
    KnownWrong,
    MissedAccusation,
    NothingAsked,
    flaw_of,
    is_needless,
)
from cluedo_cli.game.actions import Accuse, Show, Suggest, Wait
from cluedo_cli.game.evidence import trusting
from cluedo_cli.logic.deduce import deduce
from tests.helpers import game_of
from tests.small_game import (
    BEGUN,
    BOB,
    DEALT,
    GREEN,
    HALL,
    KNIFE,
    PLUM,
    ROPE,
    SOLVED,
    STUDY,
    WHITE,
    WRENCH,
    facts_in,
)


def flaw(log, move, advised):
    game = game_of(log)
    adviser = Adviser(trusting(game), deduce([facts_in(log)]), Tactics())
    return flaw_of(adviser, Decision(99, game, Stage.START, move), advised)


def test_a_rivals_card_is_a_waste_unless_the_advice_names_it_too():
    mine = Suggest((PLUM, ROPE, HALL))
    assert flaw(BEGUN, mine, Suggest((GREEN, ROPE, HALL))) == KnownCard(PLUM, BOB)
    assert flaw(BEGUN, mine, Suggest((PLUM, WRENCH, HALL))) is None


def test_three_cards_that_are_all_placed_ask_nothing():
    log, better = BEGUN + "envelope has Hall", Suggest((GREEN, ROPE, HALL))
    assert flaw(log, Suggest((GREEN, KNIFE, HALL)), better) == NothingAsked()


def test_an_accusation_may_be_ruled_out_by_one_card_or_by_all_three():
    log = BEGUN + "Bob accuses White, Rope, Hall; wrong"
    assert flaw(log, Accuse((PLUM, ROPE, STUDY)), Wait()) == KnownWrong(PLUM)
    assert flaw(log, Accuse((WHITE, ROPE, HALL)), Wait()) == KnownWrong(None)
    assert flaw(log, Accuse((WHITE, ROPE, STUDY)), Wait()) is None


def test_waiting_misses_an_accusation_only_if_the_case_is_solved_and_it_was_advised():
    accuse = Accuse((WHITE, WRENCH, STUDY))
    assert flaw(SOLVED, Wait(), accuse) == MissedAccusation()
    assert flaw(SOLVED, Wait(), Wait()) is flaw(BEGUN, Wait(), accuse) is None


def test_a_new_card_is_needless_unless_it_may_be_the_one_that_i_showed_unnoted():
    seen = DEALT + "Cyd suggests Green, Rope, Hall; Ann shows Green\n"
    asks = "Cyd suggests Green, Knife, Hall\n"

    def needless(log):
        return is_needless(Decision(99, game_of(log), Stage.REPLY, Show(KNIFE)))

    assert needless(seen + asks)
    assert not needless(seen + "Cyd suggests Green, Knife, Study; Ann shows ?\n" + asks)
