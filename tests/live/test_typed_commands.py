import pytest

from cluedo_cli.live.table_game import TableGame
from cluedo_cli.live.typed_commands import Keyword, keyword_in
from tests.live.games import typed_at_table


@pytest.mark.parametrize("word", ["ok", "right", "wrong", "undo", "redo", "drop", "review"])
def test_a_word_that_stands_alone_is_no_keyword_at_the_start_of_a_sentence(word):
    assert keyword_in(f" {word.title()} ", TableGame.keywords, ["Ann"]) == Keyword(word, "")
    assert keyword_in(f"{word} so Bob asks", TableGame.keywords, ["Ann"]) is None


def test_a_player_may_be_called_after_a_keyword():
    assert keyword_in("skip Bob", TableGame.keywords, ["Ann", "Bob"]) == Keyword("skip", "Bob")
    assert keyword_in("Skip passes", TableGame.keywords, ["Ann", "Skip"]) is None


def test_an_edit_with_no_number_is_of_the_last_turn(tmp_path):
    _, saved = typed_at_table(tmp_path, "pl ro li c ro", "gr kn lo d", "edit gr kn ki d")
    assert saved == [
        "Ann suggests Plum, Rope, Library; Cyd shows Rope",
        "Bob suggests Green, Knife, Kitchen; Dee shows ?",
    ]
