import pytest

import cluedo_cli
from tests.helpers import answer
from tests.small_game import BEGUN


@pytest.mark.parametrize(
    ("function", "command"), [("deduce", "deduce"), ("find_odds", "odds"), ("advise", "advise")]
)
def test_each_function_gives_the_json_of_its_command(function, command):
    found = getattr(cluedo_cli, function)(BEGUN)
    assert found == answer(command, log=BEGUN) | {"source": "<string>"}
