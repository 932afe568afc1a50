from cluedo_cli.assistant.results.suggestions import Scored, Suggestions
from cluedo_cli.cli.terminal import pane
from cluedo_cli.cli.text.suggestions import scores_text
from tests.small_game import plain


def text(error_bits=0):
    return plain(
        scores_text(Suggestions((Scored(("Plum", "Rope", "Hall"), 1.5, 2.25, 4),), error_bits))
    )


def test_the_scores_are_beside_their_trio_or_on_a_narrow_screen_below_it():
    assert text()[1:] == ["Plum, Rope, Hall 1.50 2.25 4.0"]
    with pane(40):
        assert text()[2:] == ["Plum, Rope, Hall", "1.50 2.25 4.0"]


def test_estimates_say_so_with_their_error():
    assert "estimates" in text(0.02)[-1] and "0.02" in text(0.02)[-1]
