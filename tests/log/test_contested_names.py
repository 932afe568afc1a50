import random
import re
from itertools import product

import pytest

from cluedo_cli import Assistant, CluedoError
from cluedo_cli.log.names.errors import AmbiguousName
from cluedo_cli.log.reader import read_entered
from tests.helpers import cluedo, meaning, sized

DECK = """\
suspects: Baker, Porter, Widow
weapons: Revolver, Nail Gun, Scarf
rooms: Barber Shop, Station Bar, Platform, Yard, Dock, Inn
"""
TOWN = DECK + "players: Ann, Bob, Cyd\n"
ANNS = "players: Bob, Annabel, Cyd, Mary Ann, Dee\n"
ASKED = "Bob suggests Plum, Rope, Hall; "
CASES = [
    (TOWN, "Ann suggests Baker, Scarf, Bar; nobody", "Ann suggests Baker, Scarf, ?; nobody"),
    (TOWN, "a bak sca bar c bar", "Ann suggests Baker, Scarf, ?; Cyd shows ?"),
    (TOWN, "Ann accuses Baker, Gun, Bar; wrong", "Ann accuses Baker, ?, ?; wrong"),
    (TOWN, "Bob has Bar, Yard", "Bob has Yard; Bob has one of Barber Shop, Station Bar"),
    (TOWN, "Bob reveals the Gun", "Bob has one of Revolver, Nail Gun"),
    (TOWN, "Bob has Bar or Yard", "Bob has one of Barber Shop, Station Bar, Yard"),
    (TOWN, "Bob lacks Bar, Yard", "Bob lacks Yard"),
    (TOWN, "nobody has Bar", ""),
    (TOWN, "Ann peeks at Bob and sees Bar", "Ann peeks at Bob"),
    (ANNS, ASKED + "Ann shows Rope", ASKED + "Annabel or Mary Ann shows Rope"),
    (ANNS, ASKED + "Annabel passes; Ann shows", ASKED + "Annabel passes; Mary Ann shows"),
    (ANNS, ASKED + "Ann passes", ASKED),
    (ANNS, ASKED + "Ann is skipped; Dee shows", ASKED),
    (
        ANNS + "answers: all\n",
        ASKED + "Cyd passes; Ann shows",
        ASKED + "Annabel is skipped; Cyd passes",
    ),
    (ANNS, "Ann has Rope", "Annabel or Mary Ann has Rope"),
    (ANNS, "Ann and Bob lack Rope", "Bob lacks Rope"),
    (ANNS, "Ann suggests Plum, Rope, Hall; Dee shows", ""),
    ("players: Tom Green, Bob as Green, Cyd\n", "Green lacks Rope", ""),
]


@pytest.mark.parametrize(("top", "typed", "sure"), CASES)
def test_a_file_gives_only_what_holds_either_way_with_a_warning(top, typed, sure):
    assert meaning(top + typed) == meaning(top + sure)
    assert "only what holds either way" in cluedo("check", log=top + typed).err


@pytest.mark.parametrize(("top", "typed", "_"), CASES)
def test_a_line_that_is_being_entered_is_asked_about(top, typed, _):
    with pytest.raises(CluedoError) as refusal:
        read_entered(Assistant(top).log, 9, typed)
    for remark in refusal.value.remarks:
        assert isinstance(remark, AmbiguousName) and remark.lines == (9,)
        assert len(remark.candidates) == 2 and typed[slice(*remark.span)] == remark.name.text


@pytest.mark.parametrize(
    ("top", "typed", "clean"),
    [
        (TOWN, "Bob has Barb", "Bob has Barber Shop"),
        (TOWN, "Ann asks Baker, Scarf, Station; Bob shows Bar", "a bak sca sta b sta"),
        ("players: Ann, Mary Ann\n", "Ann has Rope", '"Ann" has Rope'),
        ("edition: french\nplayers: Ann, Bob\n", "Bob has Salon", "Bob has Petit Salon"),
    ],
)
def test_a_name_that_is_clear_is_not_questioned(top, typed, clean):
    assert meaning(top + typed) == meaning(top + clean)
    assert "either way" not in cluedo("check", log=top + typed).err


def test_the_turns_that_follow_one_by_an_unclear_player_go_to_nobody():
    log = Assistant(f"{ANNS}Bob skips\nAnn asks Plum, Rope, Hall\nDee shows\npl ro li d").log
    assert len(log.game.events) == 1
    assert "nothing is taken from it" in log.warnings[-1].message


@pytest.mark.parametrize(
    ("header", "holder"),
    [("me: Ann\nhand: Bar, Yard, Widow", "Ann"), ("face up: Bar, Yard, Widow", "table")],
)
def test_a_header_with_a_contested_card_opens_and_keeps_its_other_cards(header, holder):
    for log in (TOWN + header, cluedo("fmt", log=TOWN + header).out):
        holders = Assistant(log).deduce().holders
        assert list(holders["Yard"]) == [holder]
        assert "envelope" in holders["Barber Shop"] and "envelope" in holders["Station Bar"]


def test_a_question_about_a_contested_name_asks_which():
    ran = cluedo("explain", "--card", "bar", log=TOWN)
    assert ran.status == 2 and "Barber Shop or Station Bar" in ran.err


def random_line(rng):
    """A turn or a fact in which Ann and Bar are contested."""
    players = ["Bob", "Annabel", "Cyd", "Mary Ann", "Dee", "Ann", "Ann"]
    one, other, third = (rng.choice(players) for _ in range(3))
    card, room = rng.choice(["Bar", "Scarf"]), rng.choice(["Bar", "Yard"])
    replies = ["passes", "shows ?", f"shows {card}", "is skipped"]
    ending = rng.choice(["", "; others pass"])
    return rng.choice(
        [
            f"{one} suggests Baker, Scarf, {room}; {other} {rng.choice(replies)}{ending}",
            f"{one} asks Baker, Scarf, {room}; {other} {rng.choice(replies)}; {third} shows",
            f"{one} {rng.choice(['has', 'lacks', 'has one of', 'reveals'])} Widow, {room}",
        ]
    )


@pytest.mark.parametrize("answers", ["first", "all"])
def test_what_is_taken_rules_out_nothing_that_either_meaning_allows(answers):
    rng, top, compared = random.Random(0), f"{DECK}{ANNS}answers: {answers}\n", 0
    for line in (random_line(rng) for _ in range(sized(60, 2000))):
        for ann, bar in product(["Annabel", "Mary Ann"], ["Barber Shop", "Station Bar"]):
            clear = re.sub(r"(?<!Mary )\bAnn\b", ann, line).replace("Bar", bar)
            try:
                meant = Assistant(top + clear).deduce().holders
            except CluedoError:
                continue
            taken = Assistant(top + line).deduce().holders
            compared += clear != line
            assert all(set(meant[card]) <= set(taken[card]) for card in meant), (line, clear)
    assert compared > 40


@pytest.mark.parametrize("line", ["Ann leaves", ASKED + "Ann shows; out of turn", "me: Ann"])
def test_a_player_on_whom_other_lines_rest_must_be_clear(line):
    assert "it could be Annabel or Mary Ann" in cluedo("check", log=ANNS + line).err
