from cluedo_cli import Assistant
from tests.small_game import BEGUN, DEALT


def test_the_lines_are_canonical():
    export = Assistant(DEALT + "ann suggests rope, hall, plum; bob shows plum").export()
    assert export.lines[-1] == "Ann suggests Plum, Rope, Hall; Bob shows Plum"


def test_changing_the_json_does_not_change_the_result():
    export = Assistant(BEGUN).export()
    export.to_json()["log"][-1].clear()
    assert export == Assistant(BEGUN).export()
