import pytest

from cluedo_cli.live.setup_edits import may_have_moved, seats_by_name
from tests.helpers import TABLE, answer
from tests.live.games import typed_at_table

ASKED = "Ann suggests Plum, Rope, Library"
SWAP, BACK = "edit 1 players: Ann, Dee, Cyd, Bob", "edit 1 players: Ann, Bob, Cyd, Dee"


def turns_after(folder, *typed, log=TABLE):
    typed_at_table(folder, *typed, log=log)
    return [line for line in (folder / "game.clue").read_text().splitlines() if "suggests" in line]


def holders(folder, card):
    return answer("deduce", folder / "game.clue")["holders"][card]


@pytest.mark.parametrize(
    ("replies", "now"),
    [
        ("Dee shows ?", "Dee shows ?"),
        ("nobody shows", "nobody shows"),
        ("someone shows ?", "someone shows ?"),
        ("Bob passes; Dee shows ?", "Dee shows ?; Bob lacks Plum, Rope, Library"),
        ("Dee shows ?; out of turn", "Dee shows ?; out of turn"),
        ("Bob is skipped; Cyd is skipped; Dee shows ?", "Dee shows ?; out of turn"),
    ],
)
def test_a_change_of_seats_keeps_what_was_stated(tmp_path, replies, now):
    assert turns_after(tmp_path, SWAP, log=f"{TABLE}{ASKED}; {replies}\n") == [f"{ASKED}; {now}"]


@pytest.mark.parametrize("replies", ["Bob shows ?; out of turn", "Bob is skipped; Cyd shows ?"])
def test_no_seating_makes_passes_of_a_show_out_of_turn(tmp_path, replies):
    for swaps in ([SWAP], [SWAP, BACK]):
        turns_after(tmp_path, *swaps, log=f"{TABLE}{ASKED}; {replies}\n")
        assert {"Bob", "Cyd", "Dee"} <= set(holders(tmp_path, "Plum"))


def test_my_reply_stays_and_the_passes_follow_the_new_seats(tmp_path):
    turns = turns_after(tmp_path, "c mu kn li a", SWAP)
    assert turns == ["Cyd suggests Mustard, Knife, Library; Ann shows ?"]
    assert "Dee" in holders(tmp_path, "Library") and "Bob" not in holders(tmp_path, "Library")


def test_a_turn_with_no_name_keeps_its_asker(tmp_path):
    turns = turns_after(tmp_path, SWAP, log=f"{TABLE}pl ro li c ro\ngr re lo c\n")
    assert [turn[:3] for turn in turns] == ["Ann", "Bob"]


def test_seats_that_clash_are_saved_and_the_clash_gets_repairs(tmp_path):
    log = f"{TABLE}{ASKED}; Bob shows Plum\n"
    log += "Cyd suggests Green, Rope, Lounge; Dee shows ?\nDee has Library\n"
    game, lines = typed_at_table(tmp_path, SWAP, log=log)
    assert game.view.game.table.players == ("Ann", "Dee", "Cyd", "Bob") and lines == []
    assert list(game.view.unsettled.values()) == ["Dee has Library"] and game.view.problem.fixes
    game.do(BACK)
    assert (tmp_path / "game.clue").read_text() == log


def test_the_turns_of_a_player_who_is_taken_out_are_kept_as_unsettled(tmp_path):
    log = (
        f"players: Ann, Bob, Cyd, Dee\n{ASKED}; Bob passes; Cyd shows ?\nBob skips\nBob has Hall\n"
    )
    typed_at_table(tmp_path, "edit 1 players: Ann, Cyd, Dee", log=log)
    lines = (tmp_path / "game.clue").read_text().splitlines()
    assert lines[1:] == [f"{ASKED}; Cyd shows ?", "# unsettled: Bob has Hall"]


def test_another_box_keeps_each_card_that_it_has_a_counterpart_for(tmp_path):
    log = (
        "edition: classic\nplayers: Ann, Bob, Cyd\nAnn has White\nBob has Kitchen\nCyd has Lounge\n"
    )
    typed_at_table(tmp_path, "edit 1 edition: 2016", log=log)
    assert "Ann has Orchid\nBob has Kitchen\nCyd has Lounge" in (tmp_path / "game.clue").read_text()
    typed_at_table(tmp_path, "edit 1 edition: 2012", log=log)
    assert "Bob has Kitchen\n# unsettled: Cyd has Lounge" in (tmp_path / "game.clue").read_text()


def test_a_name_in_anothers_seat_is_unclear_and_a_new_one_is_a_renaming():
    assert may_have_moved(["Ann", "Bob"], ["bob", "Ann"])
    assert not may_have_moved(["Ann", "Bob"], ["Anne", "Bob"])
    assert seats_by_name(["Ann", "Bob", "Cyd"], ["Sid", "Ann", "Bob"]) == [2, 0, 1]
    assert seats_by_name(["Ann", "Bob"], ["Ann", "Sid", "Bob"]) == [0, None, 1]


def test_the_last_seats_pass_does_not_become_everyones_when_the_seats_change(tmp_path):
    typed = "pl ro li", "Dee passes", "edit 1 players: Ann, Dee, Bob, Cyd"
    assert typed_at_table(tmp_path, *typed)[1] == ["Ann suggests Plum, Rope, Library; Dee passes"]
