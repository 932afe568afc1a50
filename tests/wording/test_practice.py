from cluedo_cli.wording.practice import corner_reason, corners_text, ending_text, peek_text
from tests.helpers import game_of
from tests.small_game import ANN, BEGUN, BOB, DEALT, HALL, SMALL_TABLE, STUDY


def test_each_way_for_a_game_to_end_has_its_words():
    game, all_out = game_of(DEALT), game_of(DEALT + "Ann is out\nBob is out\nCyd is out\n")
    assert [ending_text(game, seat, True) for seat in (ANN, BOB, None)] == [
        "You win!",
        "Bob wins.",
        "You gave up.",
    ]
    assert ending_text(game, None, False) == "The game ends unsolved."
    assert ending_text(all_out, None, False) == "Everyone accused wrongly."


def test_only_my_own_peek_is_told_and_only_at_once():
    peek = "Ann peeks at Cyd and sees Rope\n"
    assert peek_text(game_of(BEGUN + peek)) == "The card in the Hall is the Rope."
    assert peek_text(game_of(BEGUN + peek + "Bob skips")) == ""
    assert peek_text(game_of(BEGUN + peek.replace("Ann", "Bob"))) == ""


def test_the_corner_rooms_are_named_while_there_are_any():
    deck = SMALL_TABLE.deck
    assert corners_text(deck, [HALL, STUDY]).endswith(": Hall and Study.")
    assert corners_text(deck, []) == ""
    assert corner_reason(deck, [HALL], HALL).endswith("lies in the Hall.")
    assert corner_reason(deck, [HALL], STUDY).startswith("Make for the Hall:")
