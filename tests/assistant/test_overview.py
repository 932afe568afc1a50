import pytest

from cluedo_cli.assistant.overview import how_long_ago
from tests.helpers import TABLE, game_of

TURNS = """Ann suggests Plum, Rope, Lounge; Bob shows Rope
Bob suggests Green, Rope, Lounge; Cyd shows ?
Cyd suggests White, Rope, Lounge; Dee shows ?
Bob has Kitchen"""


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (3, "In the set-up"),
        (4, "2 turns ago"),
        (5, "1 turn ago"),
        (6, "In the last turn"),
        (7, "Just now"),
    ],
)
def test_a_line_is_placed_by_the_turns_since(line, told):
    assert how_long_ago(game_of(TABLE + TURNS), line) == told
