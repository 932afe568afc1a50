from cluedo_cli.live.clue_cards import revealing, showing_the_next
from cluedo_cli.log.records import typed_text
from tests.helpers import answer, game_of
from tests.small_game import BOB, DEALT, GREEN, PLUM, ROPE


def after(log, make, *given):
    game = game_of(log)
    return log + typed_text(make(game, *given), game.table) + "\n"


def holders(log, card):
    return answer("deduce", log=log)["holders"][card]


def test_a_card_that_nobody_reveals_is_in_the_envelope():
    log = after(DEALT, revealing, [(None, ROPE), (BOB, PLUM)])
    assert (holders(log, "Rope"), holders(log, "Plum")) == (["envelope"], ["Bob"])


def test_a_player_who_has_left_may_hold_a_card_that_nobody_reveals():
    log = after(DEALT + "Cyd leaves\n", revealing, [(None, ROPE)])
    assert holders(log, "Rope") == ["Cyd", "envelope"]


def test_each_shows_the_next_who_is_still_at_the_table():
    def peeks(log):
        game = game_of(after(log, showing_the_next, GREEN, ROPE))
        return [(e.holder, e.seat, e.card) for e in game.events if hasattr(e, "holder")]

    assert peeks(DEALT) == [(0, 1, GREEN), (1, 2, None), (2, 0, ROPE)]
    assert peeks(DEALT + "Cyd leaves\n") == [(0, 1, GREEN), (1, 0, ROPE)]
