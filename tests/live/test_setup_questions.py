import pytest

from cluedo_cli import Assistant
from cluedo_cli.assistant.log_options import LogOptions
from cluedo_cli.game.editions import edition_names, load_edition
from cluedo_cli.game.turns import current_turn
from cluedo_cli.live.setup_questions import Asking, next_question
from cluedo_cli.live.table_game import TableGame
from tests.helpers import GAME, cluedo

FOUR = "Ann, Bob, Cyd, Dee"


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setattr(TableGame, "shows_advice", False)  # it would take most of the time
    path = tmp_path / "new.clue"

    def answering(*answers, options=()):
        ran = cluedo("play", path, *options, log="\n".join(answers) + "\n")
        assert ran.status == 0, ran.err
        return Assistant(path.read_text()), ran

    return answering


def test_two_players_lay_four_cards_face_down(start):
    found, _ = start("", "ann, bob", "bob", "", "pl mu kn ro ha st li", "", "", "")
    assert (found.game.table.sizes, found.game.me) == ((7, 7, 3, 4), 1)


def test_the_rivals_hand_sizes_are_unknown_unless_given(start):
    found, ran = start("", FOUR, "", "", "", "pl mu kn ro", "", "", "")
    assert "players: Ann (4), Bob (?), Cyd (?), Dee (?)" in found.log.lines.values()
    assert "warning" not in ran.out + ran.err


@pytest.mark.parametrize(
    ("answers", "sizes"),
    [
        (["dealt", "4 5 5 4"], (4, 5, 5, 4, 3)),
        (["face down"], (4, 4, 4, 4, 3, 2)),
        (["face up", "gr wh"], (4, 4, 4, 4, 3, 2)),
        (["99 down", "sideways", "up 2", "gr", "gr wh"], (4, 4, 4, 4, 3, 2)),
    ],
)
def test_spare_cards(start, answers, sizes):
    table = start("", FOUR, "", *answers, "pl mu kn ro", "", "", "")[0].game.table
    assert (table.sizes, len(table.face_up)) == (sizes, 2 * ("gr wh" in answers))


@pytest.mark.parametrize("edition", edition_names())
def test_each_box_offers_its_own_way_with_spare_cards(tmp_path, edition):
    ran = cluedo("play", tmp_path / "new.clue", log=f"{edition}\n{FOUR}\n\n")
    assert f"face down) [{load_edition(edition).spare}]" in ran.out


def test_a_deck_of_ones_own(start):
    deck = "Miss Marple, Poirot, Holmes", "Axe, Saw Blade, Frying Pan", "Attic, Boat House, Cellar"
    found, _ = start("own", *deck, "all", "Ann, Bob, Cyd", "", "", "marple pan", "", "", "")
    table = found.game.table
    assert table.deck.listed(table.deck.cards) == ", ".join(deck)
    assert (table.deck.named(found.game.hand), table.all_answer) == (
        ["Miss Marple", "Frying Pan"],
        True,
    )


def test_a_wrong_answer_is_asked_for_again_and_back_goes_back(start):
    answers = ["clasic", "", "Ann", "Ann, Bbo, Cyd", "back", "Ann, Bob, Cyd", "Zed", "", ""]
    answers += ["pl mu", "pl mu kn ro ha st", "maybe", "yes", "", "Scarlet", "plum", "", "", "bob"]
    found, ran = start(*answers, "bob")
    assert found.log.setup.value("players")[1] == {
        "name": "Bob",
        "token": "Plum",
        "hand_size": None,
    }
    complaints = [
        "did you mean classic",
        "at least 2",
        "Zed",
        "2, not 6",
        "yes or no",
        "two players",
    ]
    assert [complaint for complaint in complaints if complaint not in ran.err] == []


def test_the_size_of_my_hand_settles_a_short_name_or_else_it_is_asked_again(start):
    found, ran = start("", FOUR, "", "", "", "ro pe kn ha st", "di ro kn ha", "", "", "")
    assert "two ways" in ran.err
    assert "hand: Knife, Rope, Hall, Dining Room" in found.log.lines.values()


def test_giving_up_halfway_leaves_no_file(tmp_path):
    assert cluedo("play", tmp_path / "new.clue", log=f"\n{FOUR}\n").status == 0
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("board", "place"), [(["no"], []), (["yes", *[""] * 4], ["lib"])])
@pytest.mark.parametrize(("out", "turn"), [("", "cyd"), ("dee", "bob"), ("bob, dee", "ann")])
def test_joining_from_a_paper_notepad(start, board, place, out, turn):
    notepad = ["gr", "li", "plum", "wr", "", "", "", "lou"]  # Cyd can't have my Plum
    found, _ = start(
        "", FOUR, "", "", "", "pl mu kn ro ha", *board, "yes", *notepad, out, *place, turn
    )
    holders, game = found.deduce().holders, found.game
    assert (holders["Green"], holders["Wrench"]) == (("Bob",), ("Cyd",))
    assert "Bob" not in holders["Library"] and "envelope" not in holders["Lounge"]
    assert game.table.players[current_turn(game).seat].lower() == turn
    assert found.check().warnings == ()
    assert not place or game.table.place_name(found.log.whereabouts.place(0)) == "Library"


def test_the_next_game_asks_only_for_my_hand(start, tmp_path):
    (old := tmp_path / "old.clue").write_text(
        f"date: 2001-01-01\nedition: 2023\nboard: classic\ndice: 1\n{GAME}"
    )
    found, ran = start("sc da ba lo", options=["--like", old])
    assert ran.out.count("]:") == 0
    dated, *lines = found.log.lines.values()
    assert dated.startswith("date: 20") and "2001" not in dated
    assert lines == [
        "edition: 2023",
        "players: Ann as Scarlet (4), Bob as Green (?), Cyd as White (?), Dee as Plum (?)",
        "me: Ann",
        "hand: Scarlet, Dagger, Ballroom, Lounge",
        "board: classic",
        "dice: 1",
    ]


def test_the_next_game_asks_again_for_the_cards_face_up(start, tmp_path):
    (old := tmp_path / "old.clue").write_text(
        f"edition: simpsons\nplayers: {FOUR}\nme: Bob\nface up: Plum, Rod\n"
    )
    game = start("donut, manor", "sc mu sax plant", options=["--like", old])[0].game
    assert game.table.deck.named(game.table.face_up) == ["Poisoned Donut", "Burns Manor"]


@pytest.mark.parametrize(
    "options",
    [
        ["--like", "game.clue"],
        ["--like", "missing"],
        ["--against", "logic"],
        ["--board", "classic"],
    ],
)
def test_options_never_overwrite_a_game(tmp_path, monkeypatch, options):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "game.clue").write_text(GAME)
    assert (cluedo("play", path, *options).status, path.read_text()) == (2, GAME)


def test_the_next_question_depends_on_the_answers_alone():
    def after(*answers):
        return next_question(answers, LogOptions().open)

    assert after("", FOUR) == after("classic", FOUR) == after("", FOUR, "Bob", "back")
    assert after("", FOUR).field.words == ("Ann", "Bob", "Cyd", "Dee")
    refused = after("", FOUR, "Zed")
    assert refused.answers == ("classic", FOUR) and "Zed" in refused.field.complaint


HOGWARTS_HAND = "Draco, Lucius, Portkey, Mandrake"


@pytest.mark.parametrize(
    ("players", "answers", "line"),
    [
        (FOUR, [""], "face down: 2"),
        (FOUR, ["dealt", ""], "face down: 0"),
        ("Ann (4), Bob, Cyd, Dee", [""], "face down: 2"),
        ("Ann (4), Bob (4), Cyd (4), Dee (4)", [""], "face down: 2"),
        ("Ann (4), Bob (5), Cyd (5), Dee (4)", [], "face down: 0"),
    ],
)
def test_a_box_that_lays_cards_aside_is_never_left_in_doubt(start, players, answers, line):
    found, _ = start("hogwarts", players, "", *answers, HOGWARTS_HAND, "", "")
    assert line in found.log.lines.values()
    assert found.check().warnings == ()


@pytest.mark.parametrize(
    ("old", "answers", "line"),
    [
        (FOUR, [""], "face down: 2"),
        (FOUR, ["dealt"], "face down: 0"),
        (f"{FOUR}\nface down: 0", [], "face down: 0"),
        (f"{FOUR}\nface down: 2", [], "face down: 2"),
        ("Ann (4), Bob (5), Cyd (5), Dee (4)", [], "face down: 0"),
    ],
)
def test_nor_is_the_next_game(start, tmp_path, old, answers, line):
    (path := tmp_path / "old.clue").write_text(f"edition: hogwarts\nme: Ann\nplayers: {old}\n")
    found, _ = start(*answers, HOGWARTS_HAND, options=["--like", path])
    assert line in found.log.lines.values()
    assert found.check().warnings == ()


def asked_after(*answers, **how):
    return next_question(answers, LogOptions().open, asking=Asking(**how))


DEALT_TO_THREE = ("Ann, Bob, Cyd", "Ann", "none", "pl mu kn ro ha st", "all")


def test_a_person_is_asked_for_their_token_and_a_script_is_not():
    assert asked_after("classic", *DEALT_TO_THREE[:-1], "no", is_piped=True).field.key == "begun"
    done = asked_after("classic", *DEALT_TO_THREE, "no", "green", "no", "Ann")
    assert "players: Ann as Green, Bob, Cyd" in [line.replace(" (6)", "") for line in done.lines]


def test_the_house_rules_of_moving_are_written():
    free = asked_after("classic", *DEALT_TO_THREE, "free", "no", "Ann")
    rest = ("no", "unknown", "yes", "no", "Ann")
    staying = asked_after("classic", "first", *DEALT_TO_THREE, *rest, by_taps=True)
    assert "movement: free" in free.lines and "stay: yes" in staying.lines


@pytest.mark.parametrize(
    ("box", "is_pictured"), [("classic", False), ("2016", True), ("2023", True)]
)
def test_a_board_that_we_are_not_sure_of_is_shown_before_it_is_followed(box, is_pictured):
    question = asked_after(box, *DEALT_TO_THREE).field
    assert (question.key, question.usual, bool(question.picture)) == ("board", "no", is_pictured)


def test_a_deck_that_was_typed_once_is_among_the_boxes(tmp_path):
    (tmp_path / "old.clue").write_text("suspects: Mum, Dad, Gran\nplayers: Al, Bo, Cy\n")
    assert "own Mum" in asked_after(folder=tmp_path).field.words
    assert asked_after("own mu", folder=tmp_path).table.deck.suspects == ("Mum", "Dad", "Gran")
    assert "own decks" in asked_after("own zz", folder=tmp_path).field.complaint


def test_fair_play_is_written_and_needs_no_question_about_the_board():
    assert "help: notes" in asked_after("classic", *DEALT_TO_THREE[:-1], "notes", "no", "Ann").lines
