import random

import pytest

from tests import brute
from tests.helpers import CASES, GAME, answer, cluedo, possible, sized
from tests.mend.slipped import SLIPPED, diagnosis
from tests.slips import plant_slips


@pytest.mark.parametrize("game", range(12))
def test_tolerance_is_never_wrongly_certain(game):
    story, log, _ = SLIPPED[game]
    holders = answer("deduce", "--tolerate", 1, log=log)["holders"]
    assert all(holder in holders[card] for holder, hand in story.truth.items() for card in hand)
    advice = answer("advise", "--tolerate", 1, log=log)
    assert advice["holders"] == holders
    assert "carrying on" in advice["warnings"][0]["message"]


@pytest.mark.parametrize("seed", range(24))
def test_so_many_slips_of_any_kind_make_no_false_certainty(seed):
    story, slips = brute.random_game(seed, 3 + seed % 4, 20), 1 + seed % 2
    log = plant_slips(story, random.Random(seed), slips)
    holders = answer("deduce", "--tolerate", slips, *["--distrust"] * possible(log), log=log)[
        "holders"
    ]
    assert all(holder in holders[card] for holder, hand in story.truth.items() for card in hand)


def test_a_log_that_is_possible_is_taken_at_its_word_unless_it_is_distrusted():
    log = GAME + "Bob has Green\nBob has Green"
    assert answer("deduce", "--tolerate", 2, log=log) == answer("deduce", log=log)
    holders = answer("deduce", "--distrust", log=log)["holders"]
    assert (holders["Green"], len(holders["Rope"]) > 1) == (["Bob"], True)


def test_tolerance_keeps_what_holds_whichever_line_is_wrong():
    log = "players: Ann, Bob, Cyd\nBob has Rope\nCyd has Rope\nAnn has Hall"
    holders = answer("deduce", "--tolerate", 1, log=log)["holders"]
    assert (holders["Rope"], holders["Hall"]) == (["Bob", "Cyd"], ["Ann"])
    assert answer("odds", "--tolerate", 1, log=log)["cards"]["Rope"]["Bob"] == pytest.approx(0.5)


def test_two_slips_are_beyond_one_repair_and_beyond_tolerance():
    log = GAME + "Bob has Plum\nDee has Knife"
    assert diagnosis(log)["repairs"] == []
    status, _, err = cluedo("deduce", "--tolerate", 1, log=log)
    assert status == 3
    assert "without lines 8 and 9" in " ".join(err.split())
    assert answer("advise", "--tolerate", 2, log=log)["holders"]["Knife"] == ["Ann", "Dee"]


ONE_SHORT = (CASES / "misled/hand-one-short.clue").read_text()


@pytest.mark.parametrize("me", ["Ann (?)", "Ann (4)", "Ann"])
def test_a_card_may_have_been_left_out_of_my_hand(me):
    log = ONE_SHORT.replace("Ann (?)", me)
    assert answer("deduce", "--distrust", log=log)["holders"]["Study"] == ["Ann", "envelope"]


def miscounted_game(seed):
    """A game whose `hand:` has a card too few or too many, and whose rivals' sizes are unstated."""
    rng = random.Random(seed)
    players, in_doubt = rng.choice([4, 5]), seed % 3 == 0
    story = brute.random_game(seed, players, 25, down=18 % players * (seed % 6 == 0))
    hand = sorted(story.truth[story.me])
    if len(hand) > 18 // players:
        hand.remove(rng.choice(hand))
    else:
        hand.append(rng.choice([card for kind in story.kinds for card in kind if card not in hand]))
    mark = rng.choice(["", " (?)"]) if seed % 2 else " (?)"
    lines = [line for line in story.lines if not line.startswith(("players", "hand", "face"))]
    headers = [f"players: {', '.join(name + mark for name in story.players)}"]
    headers.append(f"hand: {', '.join(hand)}")
    if in_doubt:
        decks = zip(("suspects", "weapons", "rooms"), story.kinds, strict=True)
        headers += ["edition: hogwarts", *(f"{key}: {', '.join(kind)}" for key, kind in decks)]
    return story, "\n".join(headers + lines)


@pytest.mark.parametrize("seed", range(sized(12, 120)))
def test_a_miscounted_hand_is_one_slip(seed):
    story, log = miscounted_game(seed)
    holders = answer("deduce", "--distrust", log=log)["holders"]
    assert all(holder in holders[card] for holder, hand in story.truth.items() for card in hand)


@pytest.mark.parametrize(
    ("log", "reason"),
    [
        (ONE_SHORT + "Ann has Study", "You left the Study out of your hand."),
        (
            ONE_SHORT.replace("Wrench, Hall", "Wrench, Hall, Rope")
            + "Bob has Rope\n" * 2
            + "Ann lacks Candlestick, Pipe, Revolver\n",
            "You don't hold the Rope.",
        ),
    ],
)
def test_a_repair_recounts_my_hand(log, reason):
    assert reason in [repair["reason"] for repair in diagnosis(log)["repairs"]]
