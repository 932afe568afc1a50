import json
from collections import Counter

import pytest

from tests.helpers import CASES, GAME, TABLE, answer, cluedo
from tests.mend.guess.written import fate_of


def offers_for(log):
    details = answer("check", log=log, status=2)["error"]["details"]
    return {detail["lines"][0]: detail["offers"] for detail in details if detail["lines"]}


@pytest.mark.parametrize(
    "path", sorted((CASES / "lines").glob("[nw]*.jsonl")), ids=lambda p: p.stem
)
def test_lines_as_people_write_them_are_read_or_offered(path):
    """The lines and their meanings are model-written and model-labelled."""
    fates = Counter(fate_of(json.loads(line))[0] for line in path.read_text("utf-8").splitlines())
    assert fates["misread"] == 0
    assert fates["read"] + fates["first"] >= 0.9 * fates.total()


def test_a_mistyped_header_gets_its_offer_in_a_log_with_no_turns():
    assert offers_for("plyers: Ann, Bob, Cyd\n") == {1: ["players: Ann, Bob, Cyd"]}


def test_the_first_offer_follows_the_error():
    ran = cluedo("check", log=TABLE + "Bob didn't make it to a room\n")
    assert ran.err.endswith("Did you mean: Bob skips\n") and ran.err.count("Did you mean") == 1


def test_every_detail_of_a_line_has_the_same_offers_and_each_can_stand_in_its_place():
    log = TABLE + "Cyd suggests Peacok, Candelstick, Conservatry; Dee shows ?\n"
    details = answer("check", log=log, status=2)["error"]["details"]
    assert len(details) == 3 and details[0]["offers"] == details[2]["offers"] != []
    for offer in details[0]["offers"]:
        assert cluedo("fmt", log=f"{TABLE}{offer}\n").out.endswith(f"{offer}\n")


def test_an_earlier_offer_stands_in_as_the_context_of_a_later_line():
    assert offers_for(TABLE + "Bob sugests Green, Rope, Lounge\nCyd pases\nDee shwos\n") == {
        4: ["Bob suggests Green, Rope, Lounge"],
        5: ["Cyd passes"],
        6: ["Dee shows ?"],
    }


@pytest.mark.parametrize(
    ("log", "offer"),
    [
        ("plyers: Ann, Bob, Cyd\nme: Ann\nAnn skips\nBob skips\n", "players: Ann, Bob, Cyd"),
        ("players: Ann, Bob, Cyd, Dee\nleft over: rope, kitchen\n", "face up: Rope, Kitchen"),
        ("players: Ann, Bob, Cyd, Dee\nleft over: 2\n", "face down: 2"),
        (TABLE.replace("Knife", "Knfe"), "hand: Mustard, Knife, Wrench, Study, Hall"),
        ("edition: clasic\nplayers: Ann, Bob, Cyd\n", "edition: classic"),
        (
            TABLE + "P2 asks plum rope lib, P4 shows\n",
            "Bob suggests Plum, Rope, Library; Cyd passes; Dee shows ?",
        ),
        (TABLE + "Ann peeks at Bbo and sees Rope\n", "Ann peeks at Bob and sees Rope"),
        (
            "Ann suggests Plum, Rope, Hall; Bob shows\nBob asks Plm, Rope, Hall; Cyd shows\n"
            "Cyd skips\n",
            "Bob suggests Plum, Rope, Hall; Cyd shows ?",
        ),
        (
            "players: Scarlet, Plum, Green\nPlum reckons Green, rope, hall but Scarlet had one\n",
            "Plum suggests Green, Rope, Hall; Green passes; Scarlet shows ?",
        ),
    ],
)
def test_typos_near_miss_headers_and_seat_numbers(log, offer):
    assert [offers[0] for offers in offers_for(log).values() if offers] == [offer]


@pytest.mark.parametrize("line", ["what a lovely evening", "zzz qqq", "Bob is making tea"])
def test_there_is_no_offer_without_a_fair_guess(line):
    assert offers_for(f"{GAME}{line}\n") == {8: []}
