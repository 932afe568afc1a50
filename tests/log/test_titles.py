import pytest

from tests.helpers import GAME, answer


@pytest.mark.parametrize(
    "line", ["Ann Plum Rpe Hall Bob", "Bob pl rp li c", "Bob hs Rope", "Bobb hs Rope"]
)
def test_a_garbled_turn_above_the_headers_is_not_taken_for_a_title(line):
    assert answer("check", log=f"{line}\n{GAME}", status=2)["error"]["lines"] == [1]
