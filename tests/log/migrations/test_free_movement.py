import json

import pytest

from cluedo_cli.log.lines import Source, numbered
from cluedo_cli.log.reader import read_log
from cluedo_cli.log.storage.exports import source_of_export
from tests.helpers import cluedo

TITLES = [
    "# Simulated with seed 7: Ann is greedy, Bob is logic, Cyd is random.",
    "# Dealt by cluedo, for practice against: logic, aunt",
]


def moves_freely(text):
    """Whether the game's movement is free, which its export must agree with."""
    export = json.loads(cluedo("fmt", "--json", log=text).out)
    sources = Source(numbered(text)), source_of_export(export)
    (answer,) = {read_log(source).game.moves_freely for source in sources}
    return answer


@pytest.mark.parametrize("title", TITLES)
def test_a_game_that_we_dealt_with_no_board_had_free_movement(title):
    start = f"{title}\nplayers: Ann, Bob, Cyd\n"
    assert moves_freely(start)
    assert moves_freely(start + "board: none")
    assert not moves_freely(start + "board: classic")
    assert not moves_freely(start + "Ann rolls 7")
    assert not moves_freely(start + "board: none\nmovement: board")


def test_board_none_means_only_that_the_moves_are_not_noted():
    assert not moves_freely("# Friday\nplayers: Ann, Bob, Cyd\nboard: none")
