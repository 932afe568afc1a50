from dataclasses import replace

import pytest

from cluedo_cli import Assistant
from cluedo_cli.wording.places import by_turns
from tests.advice.test_lessons import ROPE_SEEN, SOLVED
from tests.helpers import TABLE


@pytest.mark.parametrize(
    ("log", "turn", "words"),
    [
        (ROPE_SEEN + "Ann suggests Green, Rope, Kitchen", 5, "but Bob showed the Rope (turn 1)."),
        (TABLE + "Ann suggests Mustard, Knife, Hall; nobody shows", 1, "your own (the set-up)."),
        (
            ROPE_SEEN + "Ann skips\nBob suggests Mustard, Knife, Lounge; Ann shows Knife",
            6,
            "Bob had already seen Mustard (turn 2) and",
        ),
        (
            TABLE + "Dee accuses Plum, Rope, Lounge; wrong\nAnn accuses Plum, Rope, Lounge; wrong",
            2,
            "which was already wrong at turn 1.",
        ),
        (
            TABLE + "Dee suggests Mustard, Knife, Lounge; Ann is skipped; Bob shows ?\n"
            "Ann suggests Plum, Rope, Lounge; Bob shows Lounge\nmovement: free",
            2,
            "Bob had the Lounge. Bob showed one of Mustard, Knife, Lounge (turn 1). You hold",
        ),
        (SOLVED + "Bob accuses Plum, Rope, Lounge; right", 1, "was certain from the set-up."),
    ],
    ids=["seen", "own", "needless", "wrong", "deduced", "missed"],
)
def test_a_lesson_is_placed_as_the_front_end_does(log, turn, words):
    assistant = Assistant(log, slips=0)
    lessons = replace(assistant.replay(), places=by_turns(assistant.game)).lessons
    (lesson,) = (one for one in lessons if one.title.startswith(f"Turn {turn} cost you"))
    assert words in lesson.text and "line" not in lesson.text
    assert [one.because for one in lessons] == [one.because for one in assistant.replay().lessons]
