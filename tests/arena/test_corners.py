import pytest

from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.tournament import play_match
from cluedo_cli.game.events import Peek


@pytest.mark.parametrize("number", range(4))
def test_a_bot_that_only_ticks_cards_off_is_not_fooled_by_the_pile(number):
    played = play_match([BOTS["pencil"]] * 2, None, number).result
    assert [is_right for _, _, is_right in played.accusations] == [True]
    peeks = [event for event in played.end.game.events if isinstance(event, Peek)]
    assert len({peek.card for peek in peeks if peek.seat == played.end.winner}) == 4


def test_slips_on_the_way_to_the_corners_stop_nothing():
    games = [play_match([BOTS["logic"]] * 2, None, number, 0.9).result for number in range(4)]
    assert all(played.slips.made > 0 for played in games)
