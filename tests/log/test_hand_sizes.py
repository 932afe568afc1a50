import random
from itertools import product

import pytest

from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.game.facts import Holds
from cluedo_cli.logic.solver import is_possible
from tests import brute
from tests.helpers import CASES, answer, cluedo, game_of, meaning, sized
from tests.mend.slipped import diagnosis

FOUR = "players: Ann, Bob, Cyd, Dee\n"


def bounds(log):
    table = game_of(log).table
    return [(table.sizes[seat], table.largest[seat]) for seat in table.seats]


def test_a_size_that_is_left_out_is_unknown():
    assert meaning(FOUR) == meaning("players: Ann (?), Bob (?), Cyd (?), Dee (?)")
    assert bounds(FOUR) == [(4, 5)] * 4
    assert answer("check", log=FOUR)["warnings"] == []


def test_an_even_deal_and_my_hand_leave_no_doubt():
    assert bounds("players: Ann, Bob, Cyd") == [(6, 6)] * 3
    assert bounds(FOUR + "me: Ann\nhand: Plum, Rope, Hall, Study") == [(4, 4)] + [(4, 5)] * 3
    assert bounds("players: Ann, Bob (4), Cyd, Dee (4)") == [(5, 5), (4, 4)] * 2


def test_a_hand_of_neither_size_is_refused_with_both():
    status, _, err = cluedo("check", log=FOUR + "me: Ann\nhand: Plum, Rope, Hall")
    assert status == 2 and "lists 3 cards, but Ann has 4 or 5" in err


def test_a_case_is_not_solved_by_guessing_who_got_the_odd_cards():
    log = (CASES / "unsized-hands.clue").read_text()
    known = answer("deduce", log=log)
    assert not known["solved"] and "envelope" in known["holders"]["Scarlet"]


@pytest.mark.parametrize("seed", range(sized(40, 600)))
def test_the_true_deal_is_possible_whoever_dealt_and_whatever_is_left_out(seed):
    rng = random.Random(seed)
    players = rng.randint(3, 7)
    story = brute.random_game(
        seed,
        players,
        20,
        everyone=seed % 5 == 0,
        down=seed % 7 == 0,
        dealer=rng.randrange(players),
        clues=seed % 2 * 0.2,
    )
    truth = {card: holder for holder, hand in story.truth.items() for card in hand}
    turns = [line for line in story.lines if not line.startswith(("players:", "me:", "hand:"))]
    mine = [line for line in story.lines if line.startswith(("me:", "hand:"))]
    for counted, own, first in product((0, 0.5), range(3), ([], ["first: Ann"])):
        seats = [
            f"{name} ({len(story.truth[name])})" if rng.random() < counted else name
            for name in story.players
        ]
        game = game_of("\n".join([f"players: {', '.join(seats)}", *mine[:own], *first, *turns]))
        holders, cards = game.table.holder_names, enumerate(game.table.deck.names)
        deal = [Holds(holders.index(truth[name]), card) for card, name in cards]
        assert is_possible(fact_set_of(game).plus(deal))


def tables_offered(log):
    return [repair["text"] for repair in diagnosis(log)["repairs"] if repair["line"] == 1]


def test_swapping_two_seats_writes_no_sizes():
    log = FOUR + "Bob has Rope\nAnn suggests Plum, Rope, Hall; Cyd shows Plum"
    assert tables_offered(log) == ["players: Bob, Ann, Cyd, Dee"]


def test_mending_a_size_writes_none_that_was_left_out():
    log = "players: Ann (5), Bob, Cyd, Dee (4)\nDee has Plum, Rope, Hall\nDee has Study, Knife"
    assert tables_offered(log) == ["players: Ann (4), Bob, Cyd, Dee (5)"]
