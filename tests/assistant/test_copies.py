from pathlib import Path

import pytest

from cluedo_cli import Assistant
from cluedo_cli.assistant.copies import fingerprint_of, fullest_copies
from tests.helpers import ROOT

WHOLE = (ROOT / "examples/finished.clue").read_text()
LINES = WHOLE.splitlines()
WON = "players: Ann, Bob, Cyd\nBob accuses Plum, Rope, Hall; right\n"


def counted(**texts):
    marks = {name: fingerprint_of(Assistant(text).log) for name, text in texts.items()}
    return fullest_copies({name: (Path(name), mark) for name, mark in marks.items()})


def test_a_copy_from_any_moment_has_not_diverged():
    earlier = {f"at{count}": "\n".join(LINES[:count]) for count in range(4, len(LINES))}
    earlier["asking"] = "\n".join([*LINES[:8], LINES[8].partition(";")[0]])
    earlier["choosing"] = "\n".join([*LINES[:8], LINES[8].partition(";")[0] + "; Ann shows ?"])
    assert counted(**earlier, whole=WHOLE) == {"whole": []}


def test_comments_and_spelling_make_no_difference_and_the_shorter_name_is_taken():
    assert counted(a_copy=f"# again\n\n{WHOLE.replace('Bob', 'BOB')}", game=WHOLE) == {"game": []}


def test_a_copy_with_another_reply_has_diverged():
    other = "\n".join(LINES[:12]).replace("Bob shows Green", "Bob shows Study")
    assert counted(other=other, whole=WHOLE) == {"whole": ["other"]}


@pytest.mark.parametrize(
    ("old", "new"),
    [("Dee", "Eli"), ("hand: Mustard", "hand: Scarlet"), ("Mustard, Revolver", "Plum, Revolver")],
)
def test_other_players_another_hand_or_another_opening_is_another_game(old, new):
    assert counted(one=WHOLE, two=WHOLE.replace(old, new)) == {"one": [], "two": []}


def test_with_no_hand_the_date_tells_like_games_apart():
    friday, sunday = f"date: 2024-03-01\n{WON}", f"date: 2024-03-03\n{WON}"
    assert counted(a=friday, b=sunday, copy=sunday) == {"a": [], "b": []}
