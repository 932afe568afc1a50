"""Clashes, repairs, and carrying on past a slip."""

import random
from itertools import count, islice

import pytest

from tests import brute
from tests.helpers import CASES, GAME, TABLE, answer, cluedo, possible
from tests.slips import plant_slip, plant_slips


def slipped_games():
    for seed in count():
        story = brute.random_game(seed, 3 + seed % 4, 25)
        if (slip := plant_slip(story, random.Random(seed))) and not possible(slip[0]):
            yield story, *slip[:2]


SLIPPED = list(islice(slipped_games(), 30))


def repaired(log, repair):
    lines = dict(enumerate(log.splitlines(), 1)) | dict.fromkeys(repair["also_delete"], "")
    return "\n".join((lines | {repair["line"]: repair["text"] or ""}).values())


def diagnosis(log):
    found = answer("check", log=log, status=3)
    assert all(possible(repaired(log, repair)) for repair in found["repairs"])
    return found


@pytest.mark.parametrize("game", range(len(SLIPPED)))
def test_the_clash_is_minimal_and_every_repair_works(game):
    _, log, slipped = SLIPPED[game]
    found, rows = diagnosis(log), log.splitlines()
    clash = set(found["error"]["lines"])

    def only(lines):
        return "\n".join(rows[n - 1] for n in sorted({1, 2, *lines}))

    assert not possible(only(clash))
    assert all(possible(only(clash - {line})) for line in clash)
    assert slipped in [repair["line"] for repair in found["repairs"]]
    assert {line for step in found["steps"] for line in step["lines"]} == clash


def test_the_slipped_line_is_usually_offered_first():
    firsts = [diagnosis(log)["repairs"][0]["line"] == line for _, log, line in SLIPPED]
    assert sum(firsts) >= 0.75 * len(firsts)


@pytest.mark.parametrize("game", range(12))
def test_tolerance_is_never_wrongly_certain(game):
    story, log, _ = SLIPPED[game]
    holders = answer("deduce", "--tolerate", 1, log=log)["holders"]
    assert all(holder in holders[card] for holder, hand in story.truth.items() for card in hand)
    advice = answer("advise", "--tolerate", 1, log=log)
    assert advice["holders"] == holders
    assert "carrying on" in advice["warnings"][0]["message"]


@pytest.mark.parametrize("seed", range(24))
def test_so_many_slips_of_any_kind_make_no_false_certainty(seed):
    story, slips = brute.random_game(seed, 3 + seed % 4, 20), 1 + seed % 2
    log = plant_slips(story, random.Random(seed), slips)
    holders = answer("deduce", "--tolerate", slips, *["--distrust"] * possible(log), log=log)[
        "holders"
    ]
    assert all(holder in holders[card] for holder, hand in story.truth.items() for card in hand)


def test_wrong_hand_sizes_are_weighed_beside_a_suspect_line():
    found = answer("deduce", "--tolerate", 1, CASES / "misled/tolerate-hand-sizes.clue")
    assert "Cyd" in found["holders"]["Library"]
    assert 2 in found["warnings"][0]["lines"]


def test_a_log_that_is_possible_is_taken_at_its_word_unless_it_is_distrusted():
    log = GAME + "Bob has Green\nBob has Green"
    assert answer("deduce", "--tolerate", 2, log=log) == answer("deduce", log=log)
    holders = answer("deduce", "--distrust", log=log)["holders"]
    assert (holders["Green"], len(holders["Rope"]) > 1) == (["Bob"], True)


def test_the_honest_repair_is_offered():
    log = (
        TABLE
        + "Bob suggests Plum, Rope, Library; Dee shows ?\nDee lacks Plum\nDee lacks Rope, Library"
    )
    log += "\nDee lacks Plum, Rope, Library"
    assert "Bob suggests Plum, Rope, Library; someone shows ?" in [
        r["text"] for r in diagnosis(log)["repairs"]
    ]


def test_tolerance_keeps_what_holds_whichever_line_is_wrong():
    log = "players: Ann, Bob, Cyd\nBob has Rope\nCyd has Rope\nAnn has Hall"
    holders = answer("deduce", "--tolerate", 1, log=log)["holders"]
    assert (holders["Rope"], holders["Hall"]) == (["Bob", "Cyd"], ["Ann"])
    assert answer("odds", "--tolerate", 1, log=log)["cards"]["Rope"]["Bob"] == pytest.approx(0.5)


def test_a_proof_is_never_built_on_a_log_with_a_slip():
    assert answer("explain", "--card", "Rope", "--tolerate", 1, log=GAME + "Bob has Plum", status=3)


def test_an_overlooked_card_keeps_the_rest_of_its_line():
    log = TABLE + "Ann suggests Plum, Rope, Library; Cyd shows Rope # hm\nBob has Plum"
    texts = [repair["text"] for repair in diagnosis(log)["repairs"]]
    assert "Ann suggests Plum, Rope, Library; Bob shows ?; Cyd has Rope  # hm" in texts


def test_two_seats_swapped():
    story = brute.random_game(3, 4, 30)
    log = "\n".join(
        "; ".join(c for c in line.split("; ") if "passes" not in c) for line in story.lines
    ).replace("Bob (5), Cyd (4)", "Cyd (4), Bob (5)")
    assert diagnosis(log)["repairs"][0]["text"].count("Bob (5), Cyd (4)") == 1


def test_hand_sizes_assumed_wrongly():
    log = "players: Ann, Bob, Cyd, Dee\nDee has Plum, Rope, Hall\nDee has Study, Knife"
    first = diagnosis(log)["repairs"][0]
    assert first["line"] == 1
    assert "Dee (5)" in first["text"]


def test_a_repair_takes_over_replies_that_stood_on_their_own_lines():
    log = TABLE + "Ann suggests Plum, Rope, Library\nBob passes\nCyd shows Rope\nBob has Plum"
    found = diagnosis(log)
    assert found["error"]["lines"] == [4, 5, 6, 7]
    assert {(4, (5, 6))} <= {(r["line"], tuple(r["also_delete"])) for r in found["repairs"]}


def test_a_log_with_no_players_line_can_be_mended():
    assert diagnosis("Ann asks Plum, Rope, Hall; Bob passes; Cyd shows\nBob has Rope")["repairs"]


def test_two_slips_are_beyond_one_repair_and_beyond_tolerance():
    log = GAME + "Bob has Plum\nDee has Knife"
    assert diagnosis(log)["repairs"] == []
    status, _, err = cluedo("deduce", "--tolerate", 1, log=log)
    assert status == 3
    assert "without lines 8 and 9" in " ".join(err.split())
    assert answer("advise", "--tolerate", 2, log=log)["holders"]["Knife"] == ["Ann", "Dee"]


@pytest.mark.parametrize(
    "command", ["advise", "deduce", "odds", "sample", "suggest", "replay", "explain --card Rope"]
)
def test_every_command_gives_the_diagnosis(command):
    log = GAME + "Bob has Plum"
    assert answer(*command.split(), log=log, status=3) == diagnosis(log)
