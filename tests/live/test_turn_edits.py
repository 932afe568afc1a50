import pytest

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Showed
from cluedo_cli.live import turn_edits
from cluedo_cli.live.commands import Change
from cluedo_cli.live.turn_edits import WhoShowed
from tests.helpers import TABLE
from tests.live.games import typed_at_table

ANN, BOB, CYD, DEE = range(4)
MUSTARD, PLUM, KNIFE, ROPE, LIBRARY = 1, 5, 7, 10, 16
END = 99
ASKED = "Bob suggests Plum, Rope, Library"


def after(folder, command_for, *texts, log=TABLE):
    game, _ = typed_at_table(folder, *texts, log=log)
    game.do(Change([command_for(game.assistant.entered)]))
    return (folder / "game.clue").read_text().removeprefix(log).splitlines()


@pytest.mark.parametrize(
    ("picked", "replies"),
    [
        (WhoShowed([Showed(DEE)]), "; Dee shows ?"),
        (WhoShowed(), "; nobody shows"),
        (WhoShowed(ending="someone"), "; someone shows ?"),
        (WhoShowed(ending="not yet"), ""),
        (WhoShowed(ending="missed"), "; Cyd is skipped; Dee is skipped; Ann is skipped"),
        (WhoShowed([Showed(DEE)], is_out_of_turn=True), "; Dee shows ?; out of turn"),
    ],
)
def test_only_who_showed_is_picked(tmp_path, picked, replies):
    lines = after(
        tmp_path,
        lambda log: turn_edits.new_suggestion(log, END, BOB, [PLUM, ROPE, LIBRARY], picked),
    )
    assert lines == [ASKED + replies]


@pytest.mark.parametrize(
    ("suspect", "ending"), [(PLUM, "; Ann shows Knife"), (MUSTARD, "Library; Ann shows ?")]
)
def test_my_card_is_filled_in_unless_i_have_a_choice(tmp_path, suspect, ending):
    cards, me = [suspect, KNIFE, LIBRARY], WhoShowed([Showed(ANN)])
    (line,) = after(tmp_path, lambda log: turn_edits.new_suggestion(log, END, BOB, cards, me))
    assert line.endswith(ending)


def test_where_everyone_answers_the_others_passed_and_i_showed_if_i_could(tmp_path):
    cards, picked = [PLUM, KNIFE, LIBRARY], WhoShowed([Showed(CYD)])
    lines = after(
        tmp_path,
        lambda log: turn_edits.new_suggestion(log, END, BOB, cards, picked),
        log=TABLE + "answers: all\n",
    )
    assert lines == ["Bob suggests Plum, Knife, Library; Cyd shows ?; Dee passes; Ann shows Knife"]


def test_late_replies_join_their_suggestion(tmp_path):
    lines = after(
        tmp_path, lambda log: turn_edits.more_replies(log, WhoShowed([Showed(DEE)])), ASKED
    )
    assert lines == [f"{ASKED}; Dee shows ?"]


def test_a_shown_card_changes_with_the_card_that_was_named(tmp_path):
    turn = "Ann suggests Plum, Rope, Library; Cyd shows Rope"
    lines = after(tmp_path, lambda log: turn_edits.change_card(log, 4, 1, 9), turn)
    assert lines == [turn.replace("Rope", "Revolver")]


@pytest.mark.parametrize("shows", [[Showed(BOB)], [Showed(CYD), Showed(DEE)]])
def test_replies_that_the_rules_forbid_are_refused(tmp_path, shows):
    with pytest.raises(CluedoError):
        after(
            tmp_path,
            lambda log: turn_edits.new_suggestion(
                log, END, BOB, [PLUM, ROPE, LIBRARY], WhoShowed(shows)
            ),
        )


@pytest.mark.parametrize(
    ("was", "show", "now"),
    [
        ("Dee shows Rope", Showed(BOB), "Bob shows ?; Dee has Rope"),
        ("Dee shows Rope", Showed(BOB, ROPE), "Bob shows Rope"),
        ("Bob shows Rope", Showed(DEE, PLUM), "Dee shows Plum"),
        ("nobody shows", Showed(CYD, PLUM), "Cyd shows Plum"),
        ("Bob passes; Dee shows ?", Showed(CYD), "Bob passes; Cyd shows ?"),
        ("Cyd passes; Dee shows ?", Showed(BOB), "Bob shows ?; Cyd lacks Plum, Rope, Library"),
    ],
)
def test_a_change_of_who_showed_keeps_what_was_seen_of_later_seats(tmp_path, was, show, now):
    asked = "Ann suggests Plum, Rope, Library; "
    who = WhoShowed([show])
    lines = after(tmp_path, lambda log: turn_edits.change_who_showed(log, 4, who), asked + was)
    assert lines == [asked + now]


def test_a_player_who_left_can_have_shown_earlier(tmp_path):
    played, dee = (f"{ASKED}; Cyd shows ?", "Dee leaves"), WhoShowed([Showed(DEE)])
    changed = after(tmp_path, lambda log: turn_edits.change_who_showed(log, 4, dee), *played)
    assert changed == [f"{ASKED}; Dee shows ?", "Dee leaves"]
    trio = [2, 6, 13]
    put_in = after(tmp_path, lambda log: turn_edits.new_suggestion(log, 4, ANN, trio, dee), *played)
    assert put_in[0] == "Ann suggests White, Candlestick, Ballroom; Dee shows ?"


def test_my_card_follows_from_my_hand_when_a_named_card_is_changed(tmp_path):
    turn = "Bob suggests Mustard, Knife, Library; Ann shows Knife"
    lines = after(tmp_path, lambda log: turn_edits.change_card(log, 4, 1, ROPE), turn)
    assert lines == ["Bob suggests Mustard, Rope, Library; Ann shows Mustard"]
