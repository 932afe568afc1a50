import pytest

from cluedo_cli.advice.decisions import Decision, OpenMoves, Stage
from cluedo_cli.game.actions import Wait
from cluedo_cli.wording.retry import examples_text, question_text
from tests.helpers import game_of
from tests.small_game import DEALT, GREEN, HALL, KNIFE, STUDY

GAME = game_of(DEALT + "Bob suggests Green, Knife, Hall; Cyd passes")


@pytest.mark.parametrize(
    ("stage", "room", "moves", "question", "examples"),
    [
        (
            Stage.REPLY,
            None,
            OpenMoves(cards=(GREEN, KNIFE)),
            "Bob suggests Green, Knife, Hall. Do you show Green or the Knife?",
            '"Green" or "Knife"',
        ),
        (
            Stage.IN_ROOM,
            HALL,
            OpenMoves(rooms=(HALL,)),
            "You are in the Hall. What do you suggest, or do you accuse?",
            '"SUSPECT, WEAPON, Hall"',
        ),
        (
            Stage.START,
            None,
            OpenMoves(passages=(STUDY,), may_roll=True),
            "It is your turn. How do you start it?",
            '"roll" or "passage"',
        ),
        (
            Stage.END,
            None,
            OpenMoves(),
            "Your turn is about to end. Do you accuse, or wait?",
            '"accuse SUSPECT, WEAPON, ROOM" or "wait"',
        ),
    ],
)
def test_each_stage_has_its_question_and_its_examples(stage, room, moves, question, examples):
    decision = Decision(7, GAME, stage, Wait(), room)
    assert (question_text(decision, moves), examples_text(decision, moves)) == (question, examples)
