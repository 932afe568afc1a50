import pytest

from cluedo_cli import Assistant
from cluedo_cli.game.editions import edition_names, load_edition
from tests.helpers import action, cluedo

PLAYERS = "players: Ann, Bob, Zed\n"


@pytest.mark.parametrize("edition", edition_names())
def test_each_card_of_a_box_is_read_by_each_of_its_names(edition):
    start, faces = Assistant(f"edition: {edition}\n{PLAYERS}"), load_edition(edition).faces
    for kind, category in enumerate(faces):
        for face in category:
            for name in {face.name, *face.also} - {"Malfoy"}:
                trio = [other[0].name for other in faces]
                typed = ", ".join([*trio[:kind], name, *trio[kind + 1 :]])
                game = start.with_line(f"Ann suggests {typed}; Bob shows {name}").game
                assert game.table.deck.names[game.events[0].shows[0].card] == (
                    face.later if face.later and face.later in name else face.name
                )


@pytest.mark.parametrize("edition", ["2023", "dutch", "italian", "spanish"])
def test_the_classic_board_serves_its_translations(edition):
    assert Assistant(f"edition: {edition}\nboard: classic\n{PLAYERS}").game.board


@pytest.mark.parametrize(
    ("edition", "place"),
    [("2008", "the Pool"), ("hogwarts", "Dumbledore's office"), ("wizarding-world", "The Burrow")],
)
def test_advice_to_accuse_names_the_one_place_that_allows_it(edition, place):
    trio = ", ".join(faces[0].name for faces in load_edition(edition).faces)
    table = f"edition: {edition}\nplayers: Ann, Bob, Cyd\nme: Ann\n"
    log = table + f"envelope has {trio}\nenvelope has {trio}"
    found = action(log)
    assert found["kind"] == "accuse"
    assert f"only at {place}." in found["reason"]
    assert place in " ".join(cluedo("advise", log=log).out.split())
    assert place not in action(table)["reason"]


@pytest.mark.parametrize(
    ("edition", "has", "lacks"),
    [
        ("german 2016", "Orchidee", "Weiß"),
        ("Deutsch-2016", "Orchidee", "Weiß"),
        ("french 2016", "Orchidée", "Leblanc"),
        ("italian 2016", "Orchid", "White"),
    ],
)
def test_a_translated_box_may_have_orchid(edition, has, lacks):
    log = f"edition: {edition}\n{PLAYERS}"
    assert Assistant(log).deduce().to_json()["holders"].keys() & {has, lacks} == {has}
    assert cluedo("check", log=f"{log}Bob has {lacks}").status == 2


@pytest.mark.parametrize("edition", [e for e in edition_names() if load_edition(e).has_clue_cards])
def test_a_board_that_we_dont_know_is_used_only_if_the_log_says_so(edition):
    log = f"edition: {edition}\n{PLAYERS}Ann rolls 7\n"
    assistant = Assistant(log).with_line("h12")
    assert assistant.game.board is None and len(assistant.game.events) == 2
    assert ["`board: classic`" in warning.message for warning in assistant.warnings] == [True]
    assert Assistant(log + "board: classic").game.board
    assert Assistant(log, board="classic").game.board


def test_which_boxes_have_clue_cards_and_which_a_known_board():
    boxes = list(map(load_edition, edition_names()))
    later = {"2016", "2023", "french 2016", "german 2016", "italian 2016"}
    original = {"classic", "dutch", "french", "german", "italian", "spanish"}
    assert {box.name for box in boxes if box.has_clue_cards} == later
    assert {box.name for box in boxes if box.has_known_board} == original
