import json

import pytest

from cluedo_cli.log.edits import Note, Replace
from cluedo_cli.mend.guess.offers import Offer, offers_after
from tests.helpers import CASES, GAME, TABLE, answer, cluedo
from tests.mend.guess.written import fate_of, is_false, log_of, offered

LABELLED_AS_TWO_LINES = {"Cyd has green and the dining room"}


def offers_for(log):
    details = answer("check", log=log, status=2)["error"]["details"]
    return {detail["lines"][0]: detail["offers"] for detail in details if detail["lines"]}


def cases_in(name):
    """The lines and their meanings are model-written and model-labelled."""
    path = CASES / "lines" / f"{name}.jsonl"
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


@pytest.mark.parametrize(
    ("name", "least"),
    [("mixed", 0.95), ("natural", 0.8), *((f"written-{n}", 0.8) for n in range(1, 6))],
)
def test_plain_lines_get_their_meaning_first_and_no_offer_is_false(name, least):
    fates = [(case, fate_of(case)) for case in cases_in(name)]
    assert [case["typed"] for case, fate in fates if any(fate.false) and not fate.is_read] == []
    plain = [fate for case, fate in fates if case.get("kind") != "misleading"]
    silent = [fate for fate in plain if fate.is_read and not fate.is_warned]
    assert {fate.outcomes[0] for fate in silent if not fate.as_meant[0]} <= LABELLED_AS_TWO_LINES
    assert sum(fate.as_meant[:1] == [True] for fate in plain) >= least * len(plain)


@pytest.mark.parametrize("case", cases_in("false-facts"), ids=lambda c: c["typed"].split("\n")[-2])
def test_the_first_offer_claims_no_more_than_was_meant(case):
    *above, line = case["typed"].splitlines()
    table, meant = "".join(f"{text}\n" for text in above), log_of(case["meant"]).game
    for offer in offered(line, table=table)[:1]:
        assert not is_false(log_of(table + offer).game, meant)


@pytest.mark.parametrize(
    ("offer", "meant", "is_wrong"),
    [
        ("Cyd lacks Rope", "Bob has Rope", False),
        ("Bob has Rope", "Bob has one of Rope, Plum", True),
        ("Bob suggests ?, Rope, Lounge; Cyd passes", "Cyd lacks Rope, Lounge", False),
        ("Bob suggests ?, Rope, Lounge; Cyd shows ?", "Cyd has Plum", False),
        ("Bob suggests ?, Rope, Lounge; Cyd shows ?", "", True),
        ("Bob accuses Plum, Rope, Lounge; wrong", "", True),
    ],
)
def test_an_offer_is_judged_false_by_logic(offer, meant, is_wrong):
    assert is_false(log_of(TABLE + offer).game, log_of(TABLE + meant).game) == is_wrong


def test_an_ambiguous_name_is_left_out_first_and_then_asked_about():
    table = "rooms: Barber Shop, Station Bar, Yard\nplayers: Ann, Bob, Cyd\n"
    assert offered("Ann suggests Plum, Rope, Bar; nobody shows", table=table) == [
        f"Ann suggests Plum, Rope, {room}; nobody shows"
        for room in ("?", "Barber Shop", "Station Bar")
    ]


def test_a_note_has_its_edit():
    (offer,) = offers_after(log_of(TABLE), 4, "maybe Bob has Rope  # he grinned")
    note = "maybe Bob has Rope"
    assert offer == Offer(f"# {note}", f"# {note}", (), Replace(4, Note(note)))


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
