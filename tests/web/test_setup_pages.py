import re
from html import unescape

import pytest
from werkzeug.datastructures import MultiDict

from tests.helpers import GAME, game_of

START = ["classic", "first", ["Ann", "Mary Jo", "Cyd"]]
HAND = ["Plum", "Rope", "Lead Pipe", "Hall", "Study", "Dining Room"]


def answering(site, answers, address="/new?name=new.clue"):
    """A list is what was picked, and a text is a button's answer. Gives the last page."""
    page = site.text(address)
    for answer in answers:
        hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page)
        given = [("answer", answer)] if isinstance(answer, str) else [("pick", p) for p in answer]
        form = MultiDict([(key, unescape(value)) for key, value in hidden] + given)
        page = site.client.post("/new", data=form, follow_redirects=True).text
    return page


def started(site, name="new.clue"):
    return game_of((site.folder / name).read_text())


def test_ones_own_deck_with_cards_face_up_and_nobody_as_me(site):
    deck = [["Mum\nDad\nThe Cat"], ["Sock, Spoon, Wet Towel"], ["Attic\r\nShed\r\nLoo\r\nHall"]]
    answering(
        site,
        [
            "own",
            *deck,
            "all",
            ["Al", "Bo", "Cy"],
            "nobody",
            "1 face up",
            ["Wet Towel"],
            "all",
            "no",
            "no",
            ["Bo"],
        ],
    )
    game = started(site)
    assert game.table.deck.suspects == ("Mum", "Dad", "The Cat")
    assert game.table.deck.named(game.table.face_up) == ["Wet Towel"]
    assert (game.me, game.first, game.table.all_answer) == (None, 1, True)


def test_a_game_that_has_begun_starts_from_the_paper_notepad(site):
    notepad = [["Green"], [], [], ["Knife", "Kitchen"], ["White"]]
    answering(
        site,
        [*START, ["Ann"], "dealt", HAND, "all", "no", ["Plum"], "no", "yes", *notepad, [], ["Cyd"]],
    )
    assert site.state("new.clue")["pad"]["inTurn"] == 2
    notes = site.state("new.clue")["parts"]["notes"]
    assert all(
        cell in notes for cell in ("Green, Mary Jo: yes", "Knife, Cyd: no", "White, Envelope: no")
    )


@pytest.mark.parametrize(
    ("answers", "complaint"),
    [
        (["classic", "first", ["Ann"]], "players"),
        (["classic", "first", ["Ann", "ann"]], "ann"),
        ([*START, ["Ann"], "dealt", HAND[:2]], "not 6"),
    ],
)
def test_an_answer_that_will_not_do_is_asked_again_with_what_was_given(site, answers, complaint):
    page = answering(site, answers)
    assert complaint in re.search(r'role="alert">(.*)</p>', page)[1].lower()
    assert f'value="{answers[-1][0]}"' in page
    assert not (site.folder / "new.clue").exists()


def test_a_last_answer_that_is_sent_twice_starts_one_game(site):
    for _ in range(2):
        answering(site, [HAND[:5], ["Bob"]], "/new?name=new.clue&like=game.clue")
    assert sorted(file.name for file in site.folder.glob("*.clue")) == ["game.clue", "new.clue"]
    assert started(site).table.players == game_of(GAME).table.players


def test_a_new_game_never_takes_the_place_of_another(site, path):
    answering(site, [HAND[:5], ["Bob"]], "/new?name=game.clue&like=game.clue")
    assert path.read_text() == GAME
    assert len(list(site.folder.glob("*.clue"))) == 2


def test_a_name_with_a_hash_in_it_is_a_name(site):
    step = {"name": "new.clue", "a": ["classic", "first"], "key": "players"}
    answer = site.client.post("/new", data=step | {"pick": ["Ann", "C# fan", "Cyd"]})
    assert re.findall('name="pick" value="(.*?)"', site.text(answer.location)) == [
        "Ann",
        "C# fan",
        "Cyd",
    ]


def test_the_next_practice_game_starts_from_the_choices_of_the_last(site):
    chosen = {"count": "2", "bot": "logic", "board": "no"}
    site.client.post("/practice", data={"name": "p.clue", **chosen})
    page = site.text("/new?like=p.clue")
    assert dict(re.findall(r'name="(\w+)" value="(\w+)" checked', page)) == chosen
