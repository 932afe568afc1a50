import pytest

from cluedo_cli import Assistant
from cluedo_cli.wording.overview import play_text, turn_news_text
from tests.helpers import game_of
from tests.small_game import DEALT


@pytest.mark.parametrize(
    ("line", "with_verb", "text"),
    [
        ("pl ro ha c ro", True, "You: Plum, Rope, Hall; Cyd showed Rope"),
        ("b pl kn ha a", False, "Bob: Plum, Knife, Hall (you)"),
        ("pl ro ha -", True, "You: Plum, Rope, Hall; nobody showed"),
        ("Bob accuses pl ro ha; wrong", True, "Bob accused Plum, Rope, Hall: wrong"),
    ],
)
def test_a_play_is_told_without_its_passes(line, with_verb, text):
    game = game_of(DEALT + line)
    assert play_text(game, game.events[0], with_verb) == text


def test_what_is_lacked_is_news_only_if_no_card_was_placed():
    def news(lines):
        earlier, now = (Assistant(log).deduce().certainties for log in (DEALT, DEALT + lines))
        return turn_news_text(game_of(DEALT), now, earlier, [])

    assert news("Bob lacks Hall") == "Bob lacks the Hall."
    assert news("Bob lacks Hall\nCyd has Study") == "Cyd holds the Study."
