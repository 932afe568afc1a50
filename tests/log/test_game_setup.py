import pytest

from tests.helpers import cluedo, game_of

PLAYERS = "players: Ann, Bob as Scarlet, Cyd\n"


def test_what_is_left_out_has_its_default():
    game = game_of(PLAYERS)
    assert (game.me, game.first, game.dice, game.table.hand_sizes) == (None, 1, 2, (6, 6, 6))


def test_cards_that_are_not_dealt_shrink_the_hands():
    table = game_of(PLAYERS + "face up: Rope\nface down: 2 cards").table
    assert (table.hand_sizes, table.deck.listed(table.face_up)) == ((5, 5, 5), "Rope")


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("hand: Rope", "whose hand is this?"),
        ("me: Ann\nhand: Rope", "lists 1 card, but Ann has 6"),
        ("first: envelope", "`first:` names a player"),
        ("rooms: Hall, Rope", 'two cards are called "Rope"'),
        ("Ann suggests Plum, Rope, Hall\nrooms: Hall, Study", "or a note?"),
    ],
)
def test_headers_must_agree(lines, says):
    assert says in cluedo("check", log=PLAYERS + lines).err
