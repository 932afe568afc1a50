from cluedo_cli import Assistant
from cluedo_cli.assistant.results.dimacs import Decoded, conjecture_of
from cluedo_cli.game.facts import Lacks
from tests.small_game import BEGUN, BOB_HAS_ROPE, BOB_HAS_WRENCH, CYD, HALL, ROPE, SMALL_TABLE


def test_a_fact_is_forced_just_if_no_deal_refutes_it():
    def forced(*arguments):
        return Decoded(SMALL_TABLE, *arguments).own_keys().get("forced")

    assert forced((), "Bob has Plum") is True
    assert forced((BOB_HAS_ROPE,), "Bob has Hall") is False
    assert forced((BOB_HAS_ROPE,)) is None


def test_the_deal_is_the_first_of_the_deals():
    assert Decoded(SMALL_TABLE, (BOB_HAS_ROPE, BOB_HAS_WRENCH)).deal["Bob"] == ["Plum", "Rope"]


def test_a_conjecture_has_each_fact_that_it_claims():
    _, facts = conjecture_of(Assistant(BEGUN).log, "Cyd lacks Rope, Hall")
    assert facts == (Lacks(CYD, ROPE), Lacks(CYD, HALL))


def test_with_no_fact_to_prove_nothing_is_said_to_be_forced_or_not():
    assert Decoded(SMALL_TABLE, (BOB_HAS_ROPE,)).forced is None
