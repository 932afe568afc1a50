from cluedo_cli.log.error_collector import Problems
from cluedo_cli.log.line_kinds import lines_upto, outline_of
from cluedo_cli.log.lines import Source, numbered

LOG = (
    "First game of the year\nplayers Ann, Bob\nMe: asks Plum, Rope, Hall\n# so\nBob skips\nme: Ann"
)


def test_titles_and_turns_that_start_like_headers_are_none():
    outline = outline_of(Source(numbered(LOG)), Problems())
    assert {key: header.line for key, header in outline.headers.items()} == {"players": 2, "me": 6}
    assert list(outline.others) == [1, 3, 5]


def test_the_log_as_it_stood_keeps_its_later_headers():
    assert list(lines_upto(Source(numbered(LOG)), 3).lines) == [1, 2, 3, 6]


def test_a_list_of_players_that_a_comment_cuts_short_gets_a_warning():
    problems = Problems()
    outline_of(Source({1: "players: Ann, Bob, C#, Dee"}), problems)
    assert [warning.lines for warning in problems.warnings] == [(1,)]
