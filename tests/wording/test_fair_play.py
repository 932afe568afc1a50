from cluedo_cli.proof.findings import findings
from cluedo_cli.wording.fair_play import help_texts, nudge_text
from cluedo_cli.wording.prose import on_lines
from tests.helpers import game_of
from tests.small_game import BEGUN


def test_each_step_of_a_nudge_tells_more_and_only_the_last_names_the_card():
    game = game_of(BEGUN)
    finding = next(one for one in findings(game) if not one.is_a_corollary)
    first, second, third = (" ".join(nudge_text(game, finding, n, on_lines)) for n in (1, 2, 3))
    assert "line" not in first and second == "Look at lines 6 and 7."
    assert "White is in the envelope" in third


def test_help_is_listed_in_order():
    assert list(help_texts({3: 1, 4: 2, 9: 1}, {5: False}, on_lines)) == [
        "At line 4 you were told which turns to look at.",
        "At line 5 you turned all the help on.",
        "At line 9 you were told that something could be worked out.",
    ]
