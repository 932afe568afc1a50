import pytest

from cluedo_cli import CluedoError
from cluedo_cli.assistant.results.puzzle import make_puzzle
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.wording.errors import command_line
from tests.small_game import facts_in


def test_the_solution_cites_every_turn_by_its_line_in_the_log():
    found = make_puzzle("hard", 4, "classic", 2)
    lines = dict(enumerate(found.log.splitlines(), 1))
    cited = {line for step in found.steps for line in step.lines}
    turns = {number for number, text in lines.items() if " suggests " in text}
    assert turns <= cited <= turns | {found.game.hand_line}


@pytest.mark.parametrize("edition", ["classic", "wizarding-world"])
def test_the_game_is_numbered_as_its_log_is_read(edition):
    found = make_puzzle("hard", 4, edition, 0)
    assert fact_set_of(found.game).facts == facts_in(found.log).facts


def test_a_box_goes_by_any_name_that_a_log_may_give_it():
    assert "\nedition: german\n" in make_puzzle("hard", 4, "Deutsch", 0).log


def test_an_unknown_level_is_an_error_of_ours():
    with pytest.raises(CluedoError) as raised:
        make_puzzle("fiendish", 4, "classic", 0)
    assert raised.value.is_a(command_line.UNKNOWN_LEVEL)
