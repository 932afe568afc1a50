from dataclasses import replace

import pytest

from cluedo_cli.log.records import record_text, typed_text
from tests.helpers import TABLE, game_of

ASKED = "Bob suggests Plum, Rope, Library"


def test_a_pass_that_is_only_implied_is_never_typed():
    game = game_of(f"{TABLE}{ASKED}; Dee shows")
    (asked,) = game.events
    assert typed_text([asked], game.table) == f"{ASKED}; Dee shows ?"
    assert typed_text([replace(asked, replies=asked.replies[:1])], game.table) == ASKED


def test_where_everyone_answers_my_implied_pass_stays_implied():
    game = game_of(f"{TABLE}answers: all\n{ASKED}; Dee shows; others pass")
    assert typed_text(game.events, game.table) == f"{ASKED}; Cyd passes; Dee shows ?; others pass"


@pytest.mark.parametrize("name", ["C#", "#1", "Ann #2", "Team #1", "No # 5, Jr"])
def test_a_name_with_the_sign_of_a_comment_is_written_so_that_it_reads_back(name):
    seats = [{"name": player} for player in ("Bob", name, "Dee")]
    top = record_text({"header": "players", "value": seats, "comment": 'say "hi"'})
    lines = [f'{ASKED}; "{name}" shows ?', f'"{name}" lacks Hall']
    game = game_of("\n".join([top, *(f"{line} # so" for line in lines)]))
    assert game.table.players == ("Bob", name, "Dee")
    assert [typed_text([event], game.table) for event in game.events] == lines


@pytest.mark.parametrize(
    "line", ['"Bob has Rope # or Hall",,,', 'Bob has "Rope" # "Hall"', 'Bob has Rope,"# a, b"']
)
def test_other_quotes_hide_no_comment(line):
    assert game_of(TABLE + line) == game_of(TABLE + "Bob has Rope")
