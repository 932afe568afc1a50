import pytest

from tests.helpers import TABLE, cluedo


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("table has Rope", "add a `face up:` line"),
        ("Bob peeks at pile", "add a `face down:` line"),
        ("envelope skips", "only a player can do that"),
        ("Bob and Cyd roll 7", "name one player here"),
    ],
)
def test_a_name_must_fit_its_part_in_the_statement(line, says):
    assert says in cluedo("check", log=TABLE + line).err
