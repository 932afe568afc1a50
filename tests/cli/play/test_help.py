import pytest

from cluedo_cli.cli.play.help import AT_THE_TABLE, IN_PRACTICE, ON_THE_SCREEN, help_text
from cluedo_cli.cli.terminal import line_width, pane
from tests.small_game import plain


def test_the_meaning_is_beside_its_keys_or_on_a_narrow_screen_below_them():
    entries = [("undo", "Take it back.")]
    assert plain(help_text(entries)) == ["undo Take it back."]
    with pane(45):
        assert plain(help_text(entries)) == ["undo", "Take it back."]


@pytest.mark.parametrize("room", [45, 60, 80])
def test_every_entry_is_whole_and_fits(room):
    entries = [*AT_THE_TABLE, *IN_PRACTICE, *ON_THE_SCREEN]
    with pane(room):
        lines = list(help_text(entries))
    assert max(map(line_width, lines)) <= room
    assert " ".join(plain(lines)) == " ".join(part for entry in entries for part in entry)
