import numpy as np
import pytest

from cluedo_cli.game.deck import WEAPON
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.odds.pool import pool_deals
from cluedo_cli.rivals.card_choice import Choice, choice_of
from cluedo_cli.rivals.cues import CUES
from cluedo_cli.rivals.notepads import RivalNotepads, follow_game, hands_in
from tests.helpers import TABLE, game_of

# In the order of the fitted weights, which have a feature for each standing at each stage.
STAGES = ("solved", "nearly solved", "unsolved")
STANDINGS = ("own", "seen", "deduced", "open")
FEATURES = [(stage, standing) for stage in STAGES for standing in STANDINGS]

# Bob sees the Knife. He holds Green and the Lounge, so he can tell that Dee showed the Rope.
PLAYED = f"""{TABLE}\
Bob has Scarlet, Green, Candlestick, Kitchen, Lounge
Bob suggests Green, Knife, Lounge; Cyd passes; Dee passes; Ann shows Knife
Cyd suggests Green, Rope, Lounge; Dee shows ?
"""


def weapon_features(log):
    """Each weapon's features, going by Bob's notepad."""
    game, rng = game_of(log), np.random.default_rng(0)
    deck, bob = game.table.deck, game.table.players.index("Bob")
    hands = hands_in(game.table, pool_deals([fact_set_of(game)]).draw(1, rng))
    notepad = RivalNotepads(game.table, bob, hands)
    list(follow_game(game, {bob: notepad}, hands, rng))
    notepad.think()
    no_cues, no_bluffs = np.zeros((len(deck.cards), len(CUES))), np.zeros(1, np.uint8)
    (features,) = choice_of(deck, WEAPON, notepad.notes, no_cues, no_bluffs).features
    return dict(zip(deck.named(deck.categories[WEAPON]), features, strict=True))


def weapons_to_bob(log):
    """Each weapon's stage and standing."""
    features = weapon_features(log)
    return {weapon: FEATURES[row[: len(FEATURES)].argmax()] for weapon, row in features.items()}


def test_a_card_is_a_rivals_own_or_seen_or_deduced_or_open():
    assert {weapon: standing for weapon, (_, standing) in weapons_to_bob(PLAYED).items()} == {
        "Candlestick": "own",
        "Knife": "seen",
        "Rope": "deduced",
        "Lead Pipe": "open",
        "Revolver": "open",
        "Wrench": "open",
    }


@pytest.mark.parametrize(
    ("log", "stage"),
    [
        (PLAYED.partition("Cyd suggests")[0], "unsolved"),
        (PLAYED, "nearly solved"),
        (PLAYED + "Ann reveals Wrench", "nearly solved"),
        (PLAYED + "Ann reveals Wrench\nCyd reveals Revolver", "solved"),
    ],
    ids=["four left", "three left", "two left", "one left"],
)
def test_a_category_is_nearly_solved_with_two_or_three_cards_left(log, stage):
    assert {stage for stage, _ in weapons_to_bob(log).values()} == {stage}


def test_each_card_counts_those_like_it_with_the_seen_and_the_deduced_as_one_group():
    features = weapon_features(PLAYED)
    alike = {weapon: np.exp(row[len(FEATURES)]) for weapon, row in features.items()}
    assert alike == pytest.approx(
        {"Candlestick": 1, "Knife": 2, "Rope": 2, "Lead Pipe": 3, "Revolver": 3, "Wrench": 3}
    )


def test_weights_for_each_deal_give_the_chances_of_that_deals_kind():
    rng = np.random.default_rng(0)
    choice, weights = Choice(rng.normal(size=(3, 6, 5)), np.array([2, 0, 2, 1])), rng.random((5, 2))
    kinds = np.array([0, 1, 1, 0])
    expected = choice.chances(weights, 0.1)[choice.situation, :, kinds]
    assert choice.chances_by_deal(weights.T[kinds], 0.1) == pytest.approx(expected)
