import random
from dataclasses import replace

import pytest

from cluedo_cli.arena.referee import deal_game, refereed
from cluedo_cli.arena.strangers import STRANGERS, Aunt, Lodger, Magpie, Nephew, Vicar
from cluedo_cli.arena.tournament import play_match
from cluedo_cli.board.file_format import classic_board
from cluedo_cli.game.actions import Accuse, Suggest
from cluedo_cli.game.deck import Deck
from cluedo_cli.game.events import Passed, Showed, Sighting, Skip, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Table

FAMILIES = list(STRANGERS.values())


DECK = Deck(tuple("abcdef"), tuple("ghijkl"), tuple("mnopqrstu"))


TABLE = Table(DECK, ("Ann", "Bob", "Cyd"), (6, 6, 6), (0, 1, 2))


HAND = (0, 1, 6, 7, 12, 13)


def game_after(*events):
    return Game(TABLE, events, me=0, hand=HAND)


def trios(family, game):
    """What a hundred people of this family suggest."""
    actions = [family(0, random.Random(seed)).act(game) for seed in range(100)]
    return [action.trio for action in actions if isinstance(action, Suggest)]


@pytest.mark.parametrize("on_board", [False, True])
@pytest.mark.parametrize("players", range(2, 7))
def test_games_are_legal_and_won(players, on_board):
    bots = [FAMILIES[(players + at) % len(FAMILIES)] for at in range(players)]
    match = play_match(bots, classic_board() if on_board else None, players)
    assert match.winner is not None
    assert all(0 <= chance <= 1 for _, chance, _ in match.result.accusations)


@pytest.mark.parametrize("family", FAMILIES)
def test_another_deck_with_everyone_answering(family):
    rng = random.Random(1)
    now = deal_game(Deck(tuple("abcd"), tuple("efg"), tuple("hijkl")), 4, None, rng)
    now = now._replace(game=replace(now.game, table=replace(now.game.table, all_answer=True)))
    bots = [family(seat, rng) for seat in range(4)]
    for _ in range(400):
        if (seat := now.actor) is not None:
            now = refereed(now, bots[seat].act(now.seen_by(seat)), rng)
    assert now.winner is not None


@pytest.mark.parametrize("family", FAMILIES)
def test_a_contradiction_is_played_through(family):
    game = game_after(Sighting(0, 1, "reveals", (0, 2, 3, 4, 5)), Skip(0, 2))
    assert isinstance(family(0, random.Random(0)).act(game), Suggest | Accuse)


def test_the_aunt_mends_only_what_was_disproved():
    game = game_after(Suggestion(0, 0, (3, 9, 16), (Showed(1, 9),)), Skip(0, 1), Skip(0, 2))
    named = trios(Aunt, game)
    assert sum(suspect == 3 and room == 16 for suspect, _, room in named) > 60
    assert all(9 not in trio for trio in named)


def test_the_lodger_hides_what_he_has_solved():
    game = game_after(Sighting(0, 2, "reveals", (2, 3, 4)))
    suspects = [trio[0] for trio in trios(Lodger, game)]
    assert suspects.count(5) < 35
    assert sum(suspect in (2, 3, 4) for suspect in suspects) > 30


def test_the_nephew_copies_the_question_that_got_furthest():
    game = game_after(
        Suggestion(0, 1, (3, 9, 16), (Showed(2),)),
        Suggestion(0, 2, (4, 10, 17), (Passed(0), Showed(1))),
    )
    assert sum(10 in trio for trio in trios(Nephew, game)) > 55


def test_the_vicar_asks_about_one_card_at_a_time():
    asked = [Suggestion(0, 0, (0, 6, room), (Showed(1, room),)) for room in (14, 15, 16)]
    named = trios(Vicar, game_after(*asked, Skip(0, 1), Skip(0, 2)))
    assert sum(len(set(trio) - set(HAND)) == 1 for trio in named) > 55


def test_the_magpie_pounces_on_a_suggestion_that_nobody_answered():
    game = game_after(Suggestion(0, 2, (3, 9, 16), (Passed(0), Passed(1))))
    actions = [Magpie(0, random.Random(seed)).act(game) for seed in range(100)]
    assert set(actions) == {Accuse((3, 9, 16)), Suggest((3, 9, 16))}
