import pytest

from tests.helpers import GAME, TABLE, game_of


def correction(site, **changes):
    form = {"seen": site.state()["mark"], "seat": [0, 1, 2, 3], "me": 0}
    form |= {f"size{seat}": size for seat, size in enumerate("5544")}
    form["hand"] = ["Mustard", "Knife", "Wrench", "Hall", "Study"]
    return site.client.post("/game/game.clue/setup", data=form | changes)


def test_sizes_and_names_are_corrected_and_the_turns_follow(site, path):
    assert correction(site, name1="Mary Jo", size1="4", size2="5").status_code == 303
    game = game_of(path.read_text())
    assert (game.table.players[1], game.table.hand_sizes) == ("Mary Jo", (5, 4, 5, 4))
    assert game.events == game_of(GAME).events


@pytest.mark.parametrize(
    "changes",
    [
        {"size1": "9"},
        {"size1": "x"},
        {"name1": "Ann"},
        {"hand": ["Rope"]},
        {"seen": "old"},
        {"dice": "x"},
    ],
)
def test_a_correction_that_cannot_be_is_refused_with_its_cause(site, path, changes):
    response = correction(site, **changes)
    assert response.status_code == 400 and 'role="alert"' in response.text
    assert path.read_text() == GAME


TURN = "Ann suggests Plum, Rope, Library; Cyd shows Rope\n"


@pytest.mark.parametrize(
    ("why", "seats", "shower"),
    [
        ("moved", "Cyd as White (4), Bob as Green (5)", "Cyd"),
        ("misnamed", "Cyd as Green (5), Bob as White (4)", "Bob"),
    ],
)
def test_two_names_that_are_swapped_are_asked_about(site, path, why, seats, shower):
    path.write_text(TABLE + TURN)
    swap = {"name1": "Cyd", "name2": "Bob", "token1": "Green", "token2": "White"}
    assert "changed places" in correction(site, **swap).text and path.read_text() == TABLE + TURN
    assert correction(site, **swap, why=why).status_code == 303
    assert seats in path.read_text() and path.read_text().endswith(TURN.replace("Cyd", shower))


def test_a_player_is_added_or_taken_out(site, path):
    path.write_text(TABLE + TURN)
    hand = ["Mustard", "Knife", "Wrench", "Hall"]
    assert correction(site, seat=[0, 4, 1, 2, 3], name4="Eli", hand=hand).status_code == 303
    game = game_of(path.read_text())
    assert (
        game.table.players == ("Ann", "Eli", "Bob", "Cyd", "Dee")
        and len(game.events[0].replies) == 3
    )
    path.write_text(TABLE + TURN)
    assert correction(site, gone1="on", hand=[*hand, "Study", "Lounge"]).status_code == 303
    assert game_of(path.read_text()).table.hand_sizes == (6, 6, 6) and TURN in path.read_text()


def test_the_box_is_changed(site, path):
    path.write_text(TABLE + TURN)
    assert correction(site, edition="german").status_code == 303
    assert path.read_text().endswith("Ann suggests Bloom, Seil, Bibliothek; Cyd shows Seil\n")
