from dataclasses import replace

import pytest

from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.tournament import play_match
from cluedo_cli.board.file_format import classic_board
from cluedo_cli.board.whereabouts import whereabouts_in
from tests.helpers import answer, cluedo


def test_slips_reach_the_arena_and_its_logs(tmp_path):
    options = "--bots", "cluedo,logic,greedy,pencil", "--games", 8, "--jobs", 1
    answer("simulate", *options, "--slips", 0.15, "--logs", tmp_path)
    statuses = {cluedo("check", path).status for path in tmp_path.iterdir()}
    assert statuses == {0, 3}
    assert play_match([BOTS["logic"]] * 3, None, 0).result.slips.made == 0


def test_a_line_that_is_noted_wrongly_misleads_only_who_noted_it():
    match = play_match([BOTS["pencil"]] * 3, None, 0, 1)
    slips, end = match.result.slips, match.result.end

    def is_misled(seat):
        noted = [replace(event, line=0) for event in slips.seen_by(end, seat).events]
        return noted != [replace(event, line=0) for event in end.seen_by(seat).events]

    assert [seat for seat in range(3) if is_misled(seat)] == [match.seats[0]]


@pytest.mark.parametrize("seed", range(4))
def test_no_slip_misleads_the_noter_about_where_the_players_stand(seed):
    match = play_match([BOTS["pencil"]] * 4, classic_board(), seed, 0.8)
    slips, end = match.result.slips, match.result.end
    noted, true = slips.seen_by(end, match.seats[0]), end.game
    assert slips.made

    def standing(game):
        found = whereabouts_in(game, game.board)
        return [(found.sure_place(seat), found.was_dragged(seat)) for seat in range(4)]

    for count in range(len(true.events)):
        assert standing(noted.before(count)) == standing(true.before(count))


def test_people_finish_a_game_with_slips_on_the_board_and_its_log_reads(tmp_path):
    options = "--board", "classic", "--slips", 0.1, "--seed", 1, "--games", 1, "--logs", tmp_path
    answer("simulate", "--bots", "anyone,anyone,anyone,anyone", *options)
    assert {cluedo("check", path).status for path in tmp_path.iterdir()} <= {0, 3}
