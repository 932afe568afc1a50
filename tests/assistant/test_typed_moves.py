import pytest

from cluedo_cli import Assistant
from cluedo_cli.assistant.typed_moves import move_typed
from cluedo_cli.game.actions import Accuse, RollDice, Show, Suggest, TakePassage, Wait, Walk
from tests.small_game import DEALT, HALL, PLUM, ROPE, STUDY, WRENCH


@pytest.mark.parametrize(
    ("text", "standing", "move"),
    [
        ("pl ro ha", {}, Suggest((PLUM, ROPE, HALL))),
        ("pl ro", {"room": STUDY}, Suggest((PLUM, ROPE, STUDY))),
        ("pl ro ha", {"room": STUDY}, Suggest((PLUM, ROPE, HALL))),
        ("I accuse pl ro ha", {}, Accuse((PLUM, ROPE, HALL))),
        ("skip", {}, Wait()),
        ("roll", {}, RollDice()),
        ("take the passage", {"passage": STUDY}, TakePassage(STUDY)),
        ("w", {"to_show": [WRENCH]}, Show(WRENCH)),
        ("move to h12", {"has_rolled": True}, Walk(("H12",))),
        ("hall", {"has_rolled": True}, Walk((HALL,))),
    ],
)
def test_what_a_text_means_depends_on_how_things_stand(text, standing, move):
    assert move_typed(Assistant(DEALT).log, text, **standing) == move
