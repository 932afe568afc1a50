import pytest

from tests import brute
from tests.helpers import CASES, GAME, TABLE, answer, possible
from tests.mend.slipped import SLIPPED, diagnosis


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


def test_wrong_hand_sizes_are_weighed_beside_a_suspect_line():
    found = answer("deduce", "--tolerate", 1, CASES / "misled/tolerate-hand-sizes.clue")
    assert "Cyd" in found["holders"]["Library"]
    assert 2 in found["warnings"][0]["lines"]


def test_the_honest_repair_is_offered():
    log = (
        TABLE
        + "Bob suggests Plum, Rope, Library; Dee shows ?\nDee lacks Plum\nDee lacks Rope, Library"
    )
    log += "\nDee lacks Plum, Rope, Library"
    assert "Bob suggests Plum, Rope, Library; someone shows ?" in [
        r["text"] for r in diagnosis(log)["repairs"]
    ]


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


def test_a_repair_takes_over_replies_that_stood_on_their_own_lines():
    log = TABLE + "Ann suggests Plum, Rope, Library\nBob passes\nCyd shows Rope\nBob has Plum"
    found = diagnosis(log)
    assert found["error"]["lines"] == [4, 5, 6, 7]
    assert {(4, (5, 6))} <= {(r["line"], tuple(r["also_delete"])) for r in found["repairs"]}


def test_a_log_with_no_players_line_can_be_mended():
    assert diagnosis("Ann asks Plum, Rope, Hall; Bob passes; Cyd shows\nBob has Rope")["repairs"]


@pytest.mark.parametrize(
    "command", ["advise", "deduce", "odds", "sample", "suggest", "replay", "explain --card Rope"]
)
def test_every_command_gives_the_diagnosis(command):
    log = GAME + "Bob has Plum"
    assert answer(*command.split(), log=log, status=3) == diagnosis(log)
