import pytest

from cluedo_cli.game.facts import Either, EnvelopeIsNot, Holds, HoldsOneOf, Lacks
from cluedo_cli.mend.deal_sample import DealSample
from tests.small_game import ANN, BOB, CYD, DEALT, GREEN, HALL, PLUM, ROPE, facts_in


@pytest.mark.parametrize(
    ("facts", "deals"),
    [
        ([], 72),
        ([Holds(BOB, PLUM)], 18),
        ([Lacks(BOB, PLUM)], 54),
        ([Holds(BOB, PLUM), Holds(BOB, ROPE)], 3),
        ([HoldsOneOf(BOB, (PLUM, ROPE))], 33),
        ([EnvelopeIsNot((PLUM, ROPE, HALL))], 66),
        ([Either(((Holds(BOB, PLUM),), (Holds(CYD, PLUM),)))], 36),
    ],
)
def test_the_share_of_the_sample_is_near_that_of_all_the_deals(facts, deals):
    sample = DealSample(facts_in(DEALT), 10_000)
    assert sample.total * sample.share(facts) == pytest.approx(deals, abs=3)


def test_no_sampled_deal_fits_what_is_impossible():
    assert DealSample(facts_in(DEALT), 10_000).share([Lacks(ANN, GREEN)]) == 0
