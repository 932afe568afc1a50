import pytest

from cluedo_cli.live.outcomes import Held
from tests.helpers import TABLE, cluedo
from tests.live.games import spoilt_stream, typed_at_table

START = TABLE + "Ann suggests Plum, Rope, Library; Cyd shows Plum\n"
TYPO, NEXT = "gr rp lo d", "pe re ki d"
BOBS = "Bob suggests Green, Rope, Lounge; Dee shows ?"
CYDS = "Cyd suggests Peacock, Revolver, Kitchen; Dee shows ?"


def after(folder, *texts):
    game, lines = typed_at_table(folder, *texts, log=START)
    return lines, [line.text for line in game.view.unsaved]


def test_a_refused_line_stays_in_sight_and_no_nameless_turn_is_credited(tmp_path):
    game, lines = typed_at_table(tmp_path, TYPO, "notes", NEXT, log=START)
    assert (lines, game.view.outcome) == ([], Held())
    assert [line.text for line in game.view.unsaved] == [TYPO, NEXT]
    assert [offer.brief for offer in game.view.offers] == [BOBS]


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ([NEXT, "accept 1"], [BOBS, CYDS]),
        ([NEXT, "skip"], ["Bob skips", CYDS]),
        ([NEXT, "drop"], [CYDS.replace("Cyd", "Bob")]),
        (["b gr ro lo d", NEXT], [BOBS, CYDS]),
        (["gr ro lo d", "accept", NEXT], [BOBS, CYDS]),
        ([f"cyd {NEXT}", "accept"], [BOBS, CYDS]),
    ],
)
def test_once_it_is_dealt_with_every_turn_has_its_place(tmp_path, typed, lines):
    assert after(tmp_path, TYPO, *typed) == (lines, [])


def test_a_line_that_names_its_player_lets_the_game_go_on(tmp_path):
    lines, unsaved = after(tmp_path, TYPO, f"cyd {NEXT}", "wh ca co b")
    assert ([line[:3] for line in lines], unsaved) == (["Cyd", "Dee"], [TYPO])


def test_a_reply_never_joins_the_turn_before_a_refused_suggestion(tmp_path):
    assert after(tmp_path, "gr rp lo", "Bob shows", "Dee shows") == (
        [],
        ["gr rp lo", "Bob shows", "Dee shows"],
    )


def test_a_turn_that_clashes_holds_the_next_until_it_is_mended(tmp_path):
    clash = "b pl kn ha a ha"  # Cyd, who has Plum, is passed over
    assert after(tmp_path, clash, NEXT) == ([], [clash, NEXT])
    lines, unsaved = after(tmp_path, clash, NEXT, "mend 1")
    assert (lines[-1], unsaved) == (CYDS, [])


def test_a_fact_that_clashes_holds_nothing_up(tmp_path):
    assert after(tmp_path, "Bob has Plum", "gr ro lo d") == ([BOBS], ["Bob has Plum"])


def test_in_a_pipe_no_offer_is_taken_unasked_and_what_was_not_saved_is_listed(tmp_path):
    (path := tmp_path / "piped.clue").write_text(START)
    ran = cluedo("play", path, log=f"{TYPO}\n\n1\n{NEXT}\n")
    assert path.read_text() == START and f"1) {BOBS}" in ran.out
    assert ran.err.splitlines() == [f"Never saved: {text}" for text in (TYPO, "1", NEXT)]


@pytest.mark.parametrize("seed", range(40))
def test_one_bad_line_in_a_stream_of_shorthand_never_changes_who_made_a_later_turn(tmp_path, seed):
    headers, typed, askers, spoilt = spoilt_stream(seed)
    game, saved = typed_at_table(tmp_path, *typed, log=headers)
    assert len(saved) >= spoilt and len(saved) + len(game.view.unsaved) >= len(typed) - 1
    for line in saved:
        assert line.split()[0] in askers[line.split(" suggests ")[1].split(";")[0]]


@pytest.mark.parametrize("correction", ["by -", "was ki", "was dee", "edit gr ro lo d"])
def test_a_correction_after_a_refused_line_leaves_the_turn_before_it_alone(tmp_path, correction):
    game, lines = typed_at_table(tmp_path, "gr ro lo d", "pe re kx d", correction, log=START)
    assert (lines, len(game.view.unsaved)) == ([BOBS], 1)
    assert "`pe re kx d` isn't saved" in str(game.view.outcome.error)


@pytest.mark.parametrize(
    ("refused", "named"),
    [(TYPO, "Bob accuses Green, Rope, Lounge; wrong"), ("saw rvlvr", "bob gr ro lo d")],
)
def test_another_play_by_the_same_player_is_no_retyping(tmp_path, refused, named):
    lines, unsaved = after(tmp_path, refused, named)
    assert (len(lines), unsaved) == (1, [refused])


def test_a_reply_that_is_also_a_rooms_initial_waits_for_its_suggestion(tmp_path):
    game, lines = typed_at_table(tmp_path, "gr rp lo", "d", "accept", log=START)
    assert (lines, game.room) == ([BOBS], None)


@pytest.mark.parametrize(
    "edits",
    [
        ["delete 5"],
        ["delete 5", "undo"],
        ["insert 5 # more tea"],
        ["insert 5 # more tea", "undo"],
        ["delete 5", "undo", "redo"],
    ],
)
def test_a_refused_line_keeps_its_place_as_lines_above_it_come_and_go(tmp_path, edits):
    typed = "# tea", "gr ro lo d", "pe re kitchn zz d", "dee wh ca co b", *edits, "accept"
    turns = [line for line in after(tmp_path, *typed)[0] if line[0] != "#"]
    assert turns == [BOBS, CYDS, "Dee suggests White, Candlestick, Conservatory; Bob shows ?"]


def test_a_refused_line_holds_up_the_game_again_once_the_turn_after_it_is_undone(tmp_path):
    assert after(tmp_path, TYPO, f"cyd {NEXT}", "undo", NEXT) == ([], [TYPO, NEXT])
