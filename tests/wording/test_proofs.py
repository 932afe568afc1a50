import re
from dataclasses import replace

import pytest

from cluedo_cli import Assistant
from cluedo_cli.proof.explain import explain
from cluedo_cli.wording.places import by_turns
from cluedo_cli.wording.proofs import clash_steps, proof_steps
from tests.helpers import GAME, TABLE, game_of
from tests.proof.test_explain import hard_game

ASKED = TABLE + "Bob suggests Plum, Rope, Library; "


def test_a_proof_says_what_was_not_caught():
    log = ASKED + "Cyd or Dee shows\nCyd and Dee lack Plum, Rope\nCyd lacks Library"
    (step,) = Assistant(log).explain("Library").steps
    assert step.text.startswith(
        "Cyd or Dee was the first to show one of Plum, Rope and Library (line 4)."
    )
    assert step.text.endswith("Dee holds the Library.")


def test_a_proof_names_its_places_as_the_front_end_does():
    assistant = Assistant(GAME + "Ann suggests Green, Rope, Study; Bob shows Green")
    found = assistant.explain("Lounge")
    (step,) = replace(found, places=by_turns(assistant.game)).steps
    assert re.findall(r"\((.*?)\)", step.text) == ["turn 2", "turn 5", "the set-up"]
    assert step.lines == found.steps[0].lines == [3, 5, 8]


def test_a_clash_names_its_places_as_the_front_end_does():
    game = game_of(ASKED + "Cyd passes; Dee shows ?\nCyd suggests Plum, Knife, Hall\nCyd has Plum")
    (step,) = clash_steps(game, [4, 6], by_turns(game))
    assert step.text == (
        "Cyd holds Plum (turn 2), but Cyd passed on Plum (turn 1). Both can't be true."
    )
    assert "(line 6)" in clash_steps(game, [4, 6])[0].text


@pytest.mark.parametrize("seed", range(3))
def test_no_step_of_a_hard_proof_names_a_line_by_itself(seed):
    game = hard_game(seed)
    found = [explain(game, card, holder) for card in game.table.deck.cards for holder in (0, 4)]
    steps = [step for one in found for step in proof_steps(game, one, lambda _: "somewhere")]
    assert steps and not any("line" in step.text for step in steps)
