import pytest

from cluedo_cli.cli.play.input_line import offer_keys, preview, problem_notes, prompt_of
from tests.live.games import typed_at_table


@pytest.mark.parametrize(
    ("typed", "reading"),
    [
        ("p", "So far: Bob suggests ..."),
        ("pl ro", "So far: Bob suggests Plum, Rope, ..."),
        ("cy gr", "So far: Cyd suggests Green, ..."),
        ("gr kn lo d", "Enter saves: Bob suggests Green, Knife, Lounge; Dee shows ?"),
        ("gr kn lo x", "x"),
        ("lib", "Enter advises for this room: Library."),
        ("skip", "Enter saves: Bob skips"),
        (
            "edit 4 pl ro ki c ro",
            "Enter saves line 4: Ann suggests Plum, Rope, Kitchen; Cyd shows Rope",
        ),
        ("delete 4", "Enter deletes: Ann suggests Plum"),
        ("undo", "Enter undoes: Ann suggests Plum"),
        ("ok", "on its way"),
        ("why", "Enter explains"),
    ],
)
def test_a_half_typed_line_is_read_and_nothing_changes(tmp_path, typed, reading):
    game, _ = typed_at_table(tmp_path, "pl ro li c ro")
    before = (tmp_path / "game.clue").read_text()
    assert reading in preview(game, typed).text
    assert ((tmp_path / "game.clue").read_text(), game.room) == (before, None)


def test_the_prompt_names_who_is_waited_for(tmp_path):
    game, _ = typed_at_table(tmp_path)
    assert [prompt_of(game.do(text)) for text in ("pl ro li", "c")] == ["Bob replies", "Bob's turn"]


def test_an_unsettled_entry_is_shown_with_its_offer_and_what_to_type(tmp_path):
    view = typed_at_table(tmp_path, "gr rp lo d", "pe re ki d")[0].view
    _, offer, hints = (note.text for note in problem_notes(view, "Type {}.", "Or drop it."))
    assert offer == "Did you mean: 1) Ann suggests Green, Rope, Lounge; Dee shows ?"
    assert (hints, offer_keys(view)) == ("Type 1. Or drop it. 1 more line waiting.", ["1"])
