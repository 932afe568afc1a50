from dataclasses import replace

from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.tournament import play_match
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
