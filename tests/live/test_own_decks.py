import os

from cluedo_cli.live.own_decks import own_decks

PLAYERS = "players: Ann, Bob, Cyd\n"


def test_each_typed_deck_is_found_once_and_the_latest_spelling_wins(tmp_path):
    logs = {
        "b.clue": "suspects: Holmes, Wtson, Adler\nrooms: Hall, Attic, Cellar\n",
        "a.clue": "suspects: Holmes, Watson, Adler\nrooms: Hall, Attic, Cellar\n",
        "c.clue": "weapons: Rope, Harpoon, Anchor\n",
        "d.clue": "edition: german\n",
        "e.clue": "weapons: Broken, Broken\n",
    }
    for age, (name, headers) in enumerate(logs.items()):
        (tmp_path / name).write_text(headers + PLAYERS)
        os.utime(tmp_path / name, (age, age))
    decks = own_decks(tmp_path)
    assert list(decks) == ["Holmes, Attic", "Harpoon"]
    assert decks["Holmes, Attic"].headers["suspects"] == "suspects: Holmes, Watson, Adler"


def test_a_folder_that_is_not_there_has_none(tmp_path):
    assert own_decks(tmp_path / "missing") == {}
