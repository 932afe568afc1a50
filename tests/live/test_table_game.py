"""What can be typed at the table, and the log that it leaves."""

import re

import pytest

from tests.helpers import GAME, TABLE, answer
from tests.live.games import typed_at_table


@pytest.mark.parametrize("turn", ["wh ca co d", "Bob has Green"])
def test_a_turn_never_takes_the_place_of_a_header(play, turn):
    out, log = play(f"edit 2 {turn}")
    assert log == GAME
    assert "not a turn" in out


def test_a_header_is_retyped_in_words_on_its_own_line(play):
    before = "edition: classic\nplayers: Ann (5), Bob as Plum (?), Cyd (?), Dee (?)\nme: Ann\n"
    typed = "edit 1 players: Ann, Cyd, Bob, Dee", "edit 4 hand: mu kn wr st lo"
    assert play(*typed, log=before + "hand: mu kn wr st ha\n")[1].splitlines() == [
        "edition: classic",
        "players: Ann (5), Cyd (?), Bob as Plum (?), Dee (?)",
        "me: Ann",
        "hand: Mustard, Knife, Wrench, Study, Lounge",
    ]


@pytest.mark.parametrize(
    "typed",
    ["mend 1", "edit 99 x", "edit 5", "delete", "why", "board", "wrong", "if"],
)
def test_a_mistake_costs_nothing(play, typed):
    assert play(typed, "Bob has Green")[1] == GAME + "Bob has Green\n"


def test_an_impossible_line_is_unsettled_and_the_earlier_one_can_be_mended(play):
    out, log = play("Bob has Plum")
    assert log == f"{GAME}# unsettled: Bob has Plum\n"
    assert "lines 4 and 8 can't both be true" in out
    number = re.search(r"(\d)\) Bob overlooked", out)[1]
    log = play("Bob has Plum", f"mend {number}")[1].splitlines()
    assert (log[3], log[7]) == (
        "Ann suggests Plum, Rope, Library; Bob shows ?; Cyd has Rope",
        "Bob has Plum",
    )


def test_a_repair_adds_no_pass_that_wasnt_typed(play):
    typed = ["gr ro lo d lo", "a gr re lo c lo"]
    number = re.search(r"(\d)\) It was Dee who", play(*typed, log=TABLE)[0])[1]
    log = play(*typed, f"mend {number}", log=TABLE)[1]
    assert log.endswith("Ann suggests Green, Revolver, Lounge; Dee shows Lounge\n")


def test_a_line_can_be_edited_or_deleted(play):
    log = play("edit 5 Bob has Green", "delete 7")[1].splitlines()
    assert (log[4], len(log)) == ("Bob has Green", 6)


def test_a_turn_on_the_board_by_following_the_advice(play):
    out, log = play("8", "board", "ok", "ok", "-", log=TABLE + "board: classic\n", advised=True)
    assert "1 Ann: H25" in out
    assert re.search(r"Ann rolls 8\nAnn enters Lounge\nAnn suggests .*Lounge; nobody shows\n$", log)


def test_an_advised_accusation_is_noted_by_its_verdict(play):
    log = play("pl ro li -", "a pl ro li -", "right", log=TABLE)[1]
    assert log.endswith("Ann accuses Plum, Rope, Library; right\n")


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        (["pl ro li ?"], "Ann suggests Plum, Rope, Library; someone shows ?"),
        (["pl ? li d"], "Ann suggests Plum, ?, Library; Dee shows ?"),
        (["pl ro li b/d"], "Ann suggests Plum, Rope, Library; Bob or Dee shows ?"),
        (
            ["pl ro li", "skip", "c"],
            "Ann suggests Plum, Rope, Library; Bob is skipped; Cyd shows ?",
        ),
        (["pl ro li d", "edit 4 pl ro ? ?"], "Ann suggests Plum, Rope, ?; someone shows ?"),
        (["skip"], "Ann skips"),
        (["b mu kn li a", "kn"], "Bob suggests Mustard, Knife, Library; Ann shows Knife"),
    ],
)
def test_just_what_was_typed_is_saved(play, typed, line):
    assert play(*typed, log=TABLE)[1] == f"{TABLE}{line}\n"


def test_a_wrong_seating_can_be_mended_after_four_turns(play):
    turns = ["pl ro li d ro", "gr kn lo a", "pe re ki b", "sc ca ba c"]
    out, log = play(*turns, "edit 1 players: Ann (5), Dee (4), Cyd (4), Bob (5)", log=TABLE)
    assert "Not saved" not in out and "passes" not in log and len(log.splitlines()) == 7
    assert "Bob" in answer("deduce", log=log)["holders"]["Library"]  # he was never asked


@pytest.mark.parametrize(
    "typed", ["insert gr kn lo d", "insert bob gr kn lo d", "insert 5 gr kn lo d"]
)
def test_a_missed_turn_goes_where_it_was_played(play, typed):
    log = play("pl ro li c ro", "cyd pe re ki -", typed, log=TABLE)[1].splitlines()
    assert log[4] == "Bob suggests Green, Knife, Lounge; Dee shows ?"
    assert [line[:3] for line in log[3:]] == ["Ann", "Bob", "Cyd"]


def test_a_room_gets_the_advice_for_it_until_i_have_suggested(play):
    out, log = play("hall", "ok", "b", log=TABLE, advised=True)
    assert re.search(r"Suggest \w+, [\w ]+, Hall", out) and log.endswith(", Hall; Bob shows ?\n")
    assert not out.split("as things stand")[-1].splitlines()[0].endswith("Hall")


@pytest.mark.parametrize(
    ("typed", "line", "now"), [("delete 5", 5, "Bob"), ("insert 6 cyd wh ca co b", 7, "Dee")]
)
def test_a_change_that_hands_a_nameless_turn_on_says_so(tmp_path, typed, line, now):
    log = f"{TABLE}pl ro li c ro\ngr re lo d\npe ca ki -\n"
    warning = typed_at_table(tmp_path, typed, log=log)[0].view.outcome.warnings[-1]
    assert warning.lines == (line,) and f"now {now}'s turn and not Cyd's" in warning.message


def test_no_turn_is_inserted_between_a_suggestion_and_its_reply(tmp_path):
    log = f"{TABLE}Ann suggests Plum, Rope, Library\nBob shows ?\n"
    game, _ = typed_at_table(tmp_path, "insert 5 dee gr re lo c", log=log)
    askers_and_showers = [(e.seat, e.shows[0].seat) for e in game.view.game.events]
    assert askers_and_showers == [(3, 2), (0, 1)]


MY_CHOICE = "Bob suggests Mustard, Knife, Library; Ann shows "


def test_my_show_is_saved_at_once_and_i_am_advised_which_card(tmp_path):
    game, lines = typed_at_table(tmp_path, "b mu kn li a")
    assert lines == [f"{MY_CHOICE}?"]
    assert game.advice().action.card in ("Mustard", "Knife")
    assert (
        game.do("ok").lines[4] == MY_CHOICE + game.view.game.table.deck.names[game.view.shown[1][0]]
    )


def test_my_card_can_be_given_after_the_next_turn(play):
    out, log = play("b mu kn li a", "pe re ki d", "kn", log=TABLE)
    assert "Type the card that you showed Bob: Mustard or Knife" in out
    assert log.splitlines()[3:] == [
        f"{MY_CHOICE}Knife",
        "Cyd suggests Peacock, Revolver, Kitchen; Dee shows ?",
    ]


@pytest.mark.parametrize("mine", ["pl ro ha b", "pl ro ha", "skip"])
def test_a_chosen_room_lasts_just_until_my_next_play(tmp_path, mine):
    game, _ = typed_at_table(tmp_path, "hall", "dee skips")
    assert game.view.room == "Hall"
    assert game.do(mine).room is None and game.room is None


def test_one_switch_shows_the_odds_going_by_the_play_and_no_certainty_changes(tmp_path):
    game, _ = typed_at_table(tmp_path, log=GAME)
    exact, estimated = game.view.odds, game.do("estimate").odds
    assert (estimated.model, estimated.deals, estimated.known) == ("behaviour", None, exact.known)
    assert game.do("skip").odds.model == "behaviour"
    assert game.do("estimate").odds.deals == exact.deals


def test_my_move_waits_while_another_program_has_left_the_log_unreadable(tmp_path):
    (game, _), path = typed_at_table(tmp_path, "b mu kn li a"), tmp_path / "game.clue"
    path.write_text(spoilt := path.read_text().replace("Bob sug", "Cyd has Plum\nzz qq\nBob sug"))
    game.refresh()
    game.do("ok")
    assert path.read_text() == spoilt


def test_clue_advises_on_each_choice_that_a_clue_card_may_give(play):
    out, log = play("clue", log=GAME)
    assert log == GAME
    assert all(start in out for start in ("To name a room: ", "To reveal one", "To show Bob: "))


def test_a_comment_leaves_the_news_of_the_last_turn(tmp_path):
    game, _ = typed_at_table(tmp_path, "pl ro li c ro", "# more tea")
    assert "Cyd holds the Rope" in game.view.news
