import pytest

from cluedo_cli.web.state import message_of
from tests.live.games import typed_at_table
from tests.small_game import BEGUN


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        (["skip"], "Saved: Bob skips"),
        (["delete 7"], "Deleted."),
        (["edit 7 pl ro ha b pl"], "Nothing changed."),
        (["edit 7 pl ro ha c pl", "undo"], "Undid the change to turn 1."),
        (["undo", "redo"], "Redid your turn."),
    ],
)
def test_a_tap_gets_a_few_words_which_count_turns_and_not_lines(tmp_path, typed, text):
    view = typed_at_table(tmp_path, *typed, log=BEGUN)[0].view
    assert message_of(view) == {"text": text, "tone": "good"}


def test_an_unsettled_entry_is_never_called_saved_and_a_refusal_sounds_bad(tmp_path):
    game, _ = typed_at_table(tmp_path, log=BEGUN)
    assert message_of(game.do("zz qq xx")) is None
    assert message_of(game.do("redo"))["tone"] == "bad"


def test_the_turns_are_listed_last_first_and_only_new_headers_change_the_setup(site, path):
    before = site.state()
    turns = before["parts"]["turns"]
    assert turns.index("Dee accuses") < turns.index("Bob suggests") and "players:" not in turns
    path.write_text(path.read_text() + "Bob has Green\n")
    after = site.state()
    assert (after["setup"], after["lastLine"]) == (before["setup"], "Bob has Green")
    path.write_text(path.read_text().replace("Bob", "Bea"))
    assert site.state()["setup"] != before["setup"]
