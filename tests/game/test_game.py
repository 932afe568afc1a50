from cluedo_cli.game.game import cards_shown, responders, seats_gone, seats_out, winning_accusation
from tests.helpers import TABLE, game_of
from tests.small_game import ANN, BEGUN, BOB, CYD, GREEN, HALL, PLUM, ROPE, WASTED


def test_a_wrong_accuser_still_replies_but_one_who_has_left_does_not():
    game = game_of(TABLE + "Bob accuses Plum, Rope, Lounge; wrong\nCyd leaves")
    assert (seats_out(game), seats_gone(game)) == ({1, 2}, {2})
    assert responders(game, 3) == [0, 1]
    assert winning_accusation(game) is None


def test_a_rival_has_seen_what_was_shown_to_them_or_to_everyone():
    game = game_of(
        BEGUN + "Cyd suggests Green, Rope, Hall; Ann shows Green\nBob reveals Rope\n"
        "Ann peeks at Cyd and sees Hall"
    )
    assert cards_shown(game, CYD) == {GREEN: ANN, ROPE: BOB}
    assert cards_shown(game, ANN) == {PLUM: BOB, GREEN: ANN, ROPE: BOB, HALL: CYD}


def test_events_are_cut_by_index_and_dropped_by_line():
    game = game_of(WASTED)
    assert [event.line for event in game.before(3).without([8]).events] == [7, 9]
    assert game.before(-1).then(game.events[-1]) == game
