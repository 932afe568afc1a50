import pytest

from cluedo_cli.live.opening import open_game
from tests.helpers import TABLE, cluedo
from tests.live.games import spoilt_stream, typed_at_table

START = TABLE + "Ann suggests Plum, Rope, Library; Cyd shows Plum\n"
KEPT = "# unsettled: "
TYPO, NEXT = "gr rp lo d", "pe re ki d"
BOBS = "Bob suggests Green, Rope, Lounge; Dee shows ?"
CYDS = "Cyd suggests Peacock, Revolver, Kitchen; Dee shows ?"


def after(folder, *texts):
    game, lines = typed_at_table(folder, *texts, log=START)
    assert len(game.view.unsettled) == sum(line.startswith(KEPT) for line in lines)
    kept = [line.removeprefix(KEPT) for line in lines if line.startswith(KEPT)]
    return [line for line in lines if not line.startswith(KEPT)], kept


def test_a_refused_line_is_kept_in_the_file_and_no_nameless_turn_is_credited(tmp_path):
    _, lines = typed_at_table(tmp_path, TYPO, "notes", NEXT, log=START)
    assert lines == [KEPT + TYPO, KEPT + NEXT]
    reopened = open_game(str(tmp_path / "game.clue"))
    assert list(reopened.view.unsettled.values()) == [TYPO, NEXT]
    assert [fix.text for fix in reopened.view.problem.fixes] == [BOBS]
    assert len(reopened.view.game.events) == 1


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


@pytest.mark.parametrize("fact", ["Bob has Rpex", "Cyd hasn't got the Lbry or the Klnif"])
def test_a_skip_takes_the_place_of_no_unread_fact(tmp_path, fact):
    assert after(tmp_path, fact, "skip") == (["Bob skips"], [fact])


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


def test_in_a_pipe_no_offer_is_taken_unasked_and_what_is_unsettled_is_listed(tmp_path):
    (path := tmp_path / "piped.clue").write_text(START)
    ran = cluedo("play", path, log=f"{TYPO}\n\n1\n{NEXT}\n")
    assert "Bob suggests" not in path.read_text() and f"1) {BOBS}" in ran.out
    assert ran.err.splitlines() == [f"Still unsettled: {text}" for text in (TYPO, "1", NEXT)]


@pytest.mark.parametrize("seed", range(40))
def test_one_bad_line_in_a_stream_of_shorthand_never_changes_who_made_a_later_turn(tmp_path, seed):
    headers, typed, askers, spoilt = spoilt_stream(seed)
    game, lines = typed_at_table(tmp_path, *typed, log=headers)
    saved = [line for line in lines if not line.startswith(KEPT)]
    assert len(saved) >= spoilt and len(saved) + len(game.view.unsettled) >= len(typed) - 1
    for line in saved:
        assert line.split()[0] in askers[line.split(" suggests ")[1].split(";")[0]]


@pytest.mark.parametrize("correction", ["by -", "was ki", "was dee", "edit gr ro lo d"])
def test_a_correction_after_a_refused_line_leaves_the_turn_before_it_alone(tmp_path, correction):
    game, lines = typed_at_table(tmp_path, "gr ro lo d", "pe re kx d", correction, log=START)
    assert lines == [BOBS, f"{KEPT}pe re kx d"]
    assert "`pe re kx d` is unsettled" in str(game.view.outcome.error)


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


@pytest.mark.parametrize("first_try", ["b pl ro lo d", "b gr ro lo a"])
def test_a_second_try_at_a_turn_that_clashed_takes_its_place(tmp_path, first_try):
    assert after(tmp_path, first_try, "b gr ro lo d") == ([BOBS], [])


@pytest.mark.parametrize(
    "clash", ["b pl ro lo a", "Bob suggests Plum, Rope, Lounge; Dee shows; Dee has Library"]
)
def test_a_turn_that_clashed_stays_if_the_next_may_be_another_or_says_less(tmp_path, clash):
    assert after(tmp_path, clash, "b gr ro lo d") == ([BOBS], [clash])


def test_a_nameless_second_try_is_offered_and_never_given_to_the_next_player(tmp_path):
    game, _ = typed_at_table(tmp_path, "pl ro lo d", "gr ro lo d", log=START)
    assert game.view.problem.fixes[0].is_retyping
    assert after(tmp_path, "pl ro lo d", "gr ro lo d", "accept") == ([BOBS], [])


def test_a_line_typed_while_the_file_is_spoilt_is_kept_until_it_is_put_right(tmp_path):
    game, _ = typed_at_table(tmp_path, log=START)
    (path := tmp_path / "game.clue").write_text(f"{START}Bob sugests\n")
    game.do("b gr ro lo d")
    assert path.read_text().endswith(f"{KEPT}b gr ro lo d\n")
    game.do("delete 5")
    assert path.read_text() == f"{START}{BOBS}\n"
