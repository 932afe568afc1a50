import pytest

from cluedo_cli import Assistant, CluedoError
from cluedo_cli.assistant.inquiry import Inquiry
from cluedo_cli.game.evidence import Evidence
from tests.helpers import game_of
from tests.small_game import BEGUN, BOB, CLASHING, PLUM, facts_in


def inquiry(*logs):
    """One with no rivals to read, so that asking for them is an error."""
    return Inquiry(Evidence(game_of(BEGUN), tuple(map(facts_in, logs))), None)


def test_answers_are_worked_out_once_and_exactly_unless_sampling_is_asked_for():
    asked = inquiry(BEGUN)
    assert (asked.certainties.holder(PLUM), asked.odds.deals) == (BOB, 18)
    assert asked.odds_by(None, 100, "uniform") is asked.odds
    assert asked.odds_by("sample", 100, "uniform").deals is None


def test_one_possible_version_is_enough():
    inquiry(CLASHING, BEGUN).require_possible()
    with pytest.raises(CluedoError) as refusal:
        inquiry(CLASHING).require_possible()
    assert refusal.value.kind == "contradiction"


def test_a_clash_has_its_lines_and_a_proof_that_names_them_as_it_is_told_to():
    clash = Assistant(CLASHING).clash
    assert clash.lines == [7, 8]
    assert "turn [7]" in " ".join(step.text for step in clash.steps(lambda n: f"turn {[*n]}"))
