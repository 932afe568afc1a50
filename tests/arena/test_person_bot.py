import pytest

from cluedo_cli.arena.bots import Pencil
from cluedo_cli.arena.person_bot import PEOPLE
from cluedo_cli.arena.tournament import play_match
from cluedo_cli.board.file_format import classic_board


@pytest.mark.parametrize("family", PEOPLE)
def test_each_family_of_people_plays_legal_games_to_an_end(family):
    for number, board in enumerate((None, classic_board())):
        played = play_match([PEOPLE[family]] * 3, board, number).result
        assert played.end.seat is None
        assert played.accusations


def test_a_careless_player_overlooks_cards_at_their_own_rate():
    class Careless(Pencil):
        overlooks = 0.5

    assert play_match([Careless] * 3, None, 0).result.slips.made > 0
    assert play_match([Pencil] * 3, None, 0).result.slips.made == 0
