import pytest

from cluedo_cli import Assistant
from cluedo_cli.cli.text.explanation import explanation_text, steps_text
from cluedo_cli.wording.proofs import Sentence
from tests.small_game import BEGUN, plain


def test_steps_are_numbered_only_if_there_are_several_and_indented_by_depth():
    steps = [Sentence("Suppose so.", []), Sentence("Then not.", [], depth=1)]
    assert list(steps_text(steps)) == ["1. Suppose so.", "2.   Then not."]
    assert list(steps_text(steps[:1])) == ["Suppose so."]


@pytest.mark.parametrize(("card", "deals"), [("Plum", 0), ("Rope", 2)])
def test_the_answer_comes_first_and_an_open_card_gets_two_deals(card, deals):
    why = Assistant(BEGUN).explain(card)
    lines = plain(explanation_text(why))
    assert " ".join(lines).startswith(why.answer)
    assert lines.count("Ann Green, Knife") == deals
