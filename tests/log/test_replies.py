import pytest

from cluedo_cli import Assistant
from cluedo_cli.game.events import Passed, Showed, Skipped
from cluedo_cli.log.records import replies_text, typed_text
from tests.helpers import TABLE, answer, cluedo, game_of

ASKED = TABLE + "Bob suggests Plum, Rope, Library; "


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (ASKED + "somebody showed a card", ASKED + "someone shows"),
        (ASKED + "refuted by someone", ASKED + "someone shows"),
        (TABLE + "b pl ro li ?", ASKED + "someone shows"),
        (ASKED + "someone shows; Cyd passed", ASKED + "Cyd passes; Dee or Ann shows"),
        (ASKED + "either Cyd or Dee has one", ASKED + "Cyd or Dee shows"),
        (TABLE + "b pl ro li c/d", ASKED + "Cyd or Dee shows"),
        (ASKED + "Cyd wasn't asked; Dee shows", ASKED + "Cyd is skipped; Dee shows"),
        (ASKED + "Cyd skips; Dee shows", ASKED + "Cyd is skipped; Dee shows"),
        (
            TABLE + "Bob asks Plum in the Library with something",
            TABLE + "Bob suggests Plum, ?, Library",
        ),
        (TABLE + "b pl ? li c", TABLE + "Bob suggests Plum, ?, Library; Cyd shows"),
        (TABLE + "Ann asks Plum, ??, Library; Cyd shows Rope", TABLE + "a pl ro li c ro"),
        (TABLE + "Bob was eliminated", TABLE + "Bob accuses ?; wrong"),
        (TABLE + "Bob won!", TABLE + "Bob accuses ?, ?, ?; right"),
        (TABLE + "Bob missed his turn", TABLE + "Bob skips"),
        (TABLE + "Bob went home", TABLE + "Bob leaves"),
        (TABLE + "no one holds the Rope", TABLE + "nobody has Rope"),
        (TABLE + "I looked at Bob and saw the Rope", TABLE + "Ann peeks at Bob and sees Rope"),
        (
            "players: Ann (4-5), Bob (4 or 5), Cyd, Dee (?)",
            "players: Ann (?), Bob (?), Cyd (?), Dee (?)",
        ),
    ],
)
def test_other_wordings(typed, clean):
    assert game_of(typed) == game_of(clean)


@pytest.mark.parametrize(
    ("log", "says"),
    [
        (TABLE + "Dee gives Rope to Bob", "cards that change hands are not modelled"),
        (TABLE + "Cyd leaves\nCyd rolls 3", "Cyd left on line 4"),
        (TABLE + "Cyd leaves\nBob asks Plum, Rope, Hall; Cyd passes", "has left the table"),
        (TABLE + "Bob wins\nCyd skips", "the game ended"),
        ("players: Ann (3-4), Bob, Cyd", "an even split gives Ann 6"),
    ],
)
def test_what_cannot_be(log, says):
    assert says in cluedo("check", log=log).err


def test_a_player_who_leaves_is_skipped_from_that_moment():
    log = ASKED + "\nCyd leaves\nDee shows ?"
    assert "Cyd" in Assistant(log).deduce().holders["Rope"]
    assert Assistant(log).advise().action.reason == "It is Dee's turn."


def test_my_own_reply_is_inferred_when_it_is_left_out():
    everyone = Assistant(TABLE + "answers: all\nCyd suggests Plum, Knife, Library; Bob shows")
    assert everyone.export().lines[-1].endswith("Dee passes; Ann shows Knife; Bob shows ?")
    assert answer(
        "check", log=TABLE + "answers: all\nCyd asks Plum, Knife, Hall; Dee shows; others pass"
    )["ok"]
    past_me = answer("check", log=TABLE + "Cyd suggests Plum, Knife, Library; Bob shows")
    assert "you were skipped" in past_me["warnings"][0]["message"]
    assert not answer("check", log=TABLE + "Cyd asks Plum, Knife, Library; Dee passes\nDee skips")[
        "warnings"
    ]
    assert answer("check", log=TABLE + "Cyd asks Plum, Knife, Library; Ann passes", status=3)


def test_a_card_is_shown_only_to_the_player_who_asked():
    shown = TABLE + "Ann suggests Plum, Rope, Library; Cyd shows Rope"
    assert game_of(shown + " to Ann") == game_of(shown)
    error = answer("check", log=shown + " to Dee", status=2)["error"]
    assert (error["kind"], error["lines"]) == ("rules", [4])
    assert "a reply goes to Ann" in error["message"]


@pytest.mark.parametrize("who", ["Bob, Cyd or Dee", "either Bob, Cyd, or Dee"])
def test_a_list_of_those_who_may_have_shown_or_may_have_a_card(who):
    for line in ("Ann suggests Plum, Rope, Hall; {} shows", "a pl ro ha {}", "{} has Rope"):
        typed, clean = (TABLE + line.format(w) for w in (who, "Bob or Cyd or Dee"))
        assert game_of(typed) == game_of(clean)
        assert not Assistant(typed).log.warnings


OUT_OF_TURN = "Ann suggests Plum, Rope, Hall; Dee shows {}; out of turn"


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        (OUT_OF_TURN.format("?"), "?"),
        ("Ann suggests Plum, Rope, Hall; Dee shows Rope out of order", "Rope"),
        ("Ann suggests Plum, Rope, Hall; Dee showed (out of turn)", "?"),
        ("pl ro ha d out of turn", "?"),
        ("pl ro ha d ro out of turn", "Rope"),
        ("pl ro ha\nd out of turn", "?"),
        ("pl ro ha d ro\nout of turn", "Rope"),
        ("pl ro ha d ro\nDee showed out of turn", "Rope"),
    ],
)
def test_a_show_out_of_turn_implies_no_pass(typed, card):
    assistant = Assistant(TABLE + "first: Ann\n" + typed)
    (asked,) = assistant.game.events
    assert asked.is_out_of_turn and not assistant.log.warnings
    assert asked.replies[:2] == (Skipped(1), Skipped(2))
    assert typed_text([asked], assistant.game.table) == OUT_OF_TURN.format(card)
    assert replies_text(asked, assistant.game.table) == f"Dee shows {card}; out of turn"


def test_a_show_out_of_turn_keeps_stated_passes_and_survives_fmt_and_an_export():
    log = TABLE + "Ann suggests Plum, Rope, Hall; Bob passes; Dee shows ?; out of turn"
    (asked,) = game_of(log).events
    assert asked.replies == (Passed(1), Skipped(2), Showed(3))
    for saved in (cluedo("fmt", log=log).out, cluedo("fmt", "--json", log=log).out):
        assert Assistant(saved).game.events[0].replies == asked.replies
        assert Assistant(saved).game.events[0].is_out_of_turn


@pytest.mark.parametrize(
    "ending", ["", "Cyd passes;", "someone shows;", "nobody shows;", "Dee shows; Cyd has Hall;"]
)
def test_out_of_turn_needs_a_show(ending):
    assert "follows a show" in cluedo("check", log=f"{ASKED}{ending} out of turn").err
