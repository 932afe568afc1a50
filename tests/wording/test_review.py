from dataclasses import replace

import pytest

from cluedo_cli import Assistant
from cluedo_cli.wording.places import by_turns
from cluedo_cli.wording.review import outcome_text, unknown_text
from tests.helpers import GAME, TABLE, game_of


@pytest.mark.parametrize(
    ("ending", "text"),
    [
        ("", "Nobody has won yet."),
        ("Ann leaves", "Nobody had won when you left."),
        ("Bob accuses Plum, Knife, Hall; right", "Bob won at turn 5, with Plum, Knife, Hall."),
    ],
)
def test_the_outcome(ending, text):
    game = game_of(GAME + ending)
    assert outcome_text(game, by_turns(game)) == text


def test_a_wrong_accusation_is_set_beside_what_i_knew():
    assistant = Assistant(TABLE + "Ann accuses Plum, Rope, Lounge; wrong")
    assert replace(assistant.replay(), places=by_turns(assistant.game)).closeness == (
        "You accused wrongly at turn 1, when you had it down to 140 of 324 envelopes."
    )


def test_what_is_unknown_is_told_in_envelopes_and_bits():
    assert unknown_text(Assistant(TABLE).odds().arrays) == "140 envelopes and 7.13 bits left"
