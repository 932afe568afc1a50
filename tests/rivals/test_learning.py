import numpy as np
import pytest

from cluedo_cli.rivals.card_choice import CARDS
from cluedo_cli.rivals.fitting import Observed
from cluedo_cli.rivals.kinds import FEATURES_BY_HABIT, SPANS
from cluedo_cli.rivals.learning import learn, study
from cluedo_cli.rivals.model import load_model
from tests.helpers import TABLE, game_of
from tests.small_game import BOB, CYD

MODEL = load_model()
# Bob names the same two cards each time, and Cyd never does.
LOG = TABLE + "".join(
    f"Bob suggests Plum, Rope, Lounge; Cyd shows ?\nCyd suggests {cards}, Kitchen; Dee shows ?\n"
    for cards in ("Green, Revolver", "White, Candlestick", "Peacock, Lead Pipe", "Scarlet, Rope")
)


def learned(games):
    return learn(MODEL, [study(game_of(LOG), {BOB: "Bob", CYD: "Cyd"})] * games)


def test_a_player_who_repeats_is_learned_to_repeat():
    feature = SPANS[CARDS].start + FEATURES_BY_HABIT[CARDS].index("open: they named it last time")
    priors = learned(3).priors
    average = np.average(MODEL.strangers, axis=0, weights=MODEL.shares)
    assert priors["Bob"].kind[feature] > average[feature] > priors["Cyd"].kind[feature]


def test_more_games_are_trusted_more_and_each_weighs_its_own_deals():
    one, two = learned(1), learned(2)
    assert 0 < one.priors["Bob"].chance < two.priors["Bob"].chance < 1
    assert two.deal_weights.sum(axis=1) == pytest.approx([1, 1])
    assert two.deal_weights.max() > 2 * two.deal_weights.min()


def test_the_deals_that_count_most_are_those_that_explain_the_play_best():
    studied = study(game_of(LOG), {BOB: "Bob"})
    priors, weights = learn(MODEL, [studied])
    choices = Observed([studied.observations["Bob"]])
    (logs,) = choices.log_likelihoods(np.array(priors["Bob"].kind), 0, weights.shape)
    assert weights[0] @ logs > logs.mean()
