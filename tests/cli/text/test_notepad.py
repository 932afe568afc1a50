from cluedo_cli import Assistant
from cluedo_cli.cli.terminal import line_width, pane
from cluedo_cli.cli.text.notepad import deduction_text, notepad, short_names
from tests.small_game import BEGUN, plain


def test_the_candidates_lead_and_the_envelope_has_the_first_column():
    lines = plain(deduction_text(Assistant(BEGUN).deduce()))
    assert lines[:3] == [
        "Suspect: White (certain)",
        "Weapon: Rope or Wrench",
        "Room: Hall, Lounge or Study",
    ]
    assert lines[4:8] == [
        "envelope Ann Bob Cyd",
        "Green - yes - -",
        "Plum - - yes -",
        "White yes - - -",
    ]
    assert "Rope ? - ? ?" in lines


def test_a_narrow_screen_gets_the_holders_in_blocks():
    with pane(20):
        lines = notepad(Assistant(BEGUN).deduce().certainties, lambda *_: "?")
    assert [line for line in plain(lines) if line.startswith("Plum")] == ["Plum - -", "Plum yes -"]
    assert max(map(line_width, lines)) <= 20


def test_names_that_would_be_cut_alike_keep_their_ends():
    names = [
        "Candlestick",
        "The Library",
        "Upstairs Hall",
        "Upstairs Study",
        "Christopher A",
        "Christopher B",
    ]
    assert short_names(names, 8) == ["Candles~", "Library", "Hall", "Study", "Christ~A", "Christ~B"]
