import pytest

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Showed
from cluedo_cli.live import picks
from cluedo_cli.live.picks import Picked
from tests.helpers import TABLE
from tests.live.games import typed_at_table

ANN, BOB, CYD, DEE = range(4)
MUSTARD, PLUM, KNIFE, ROPE, LIBRARY = 1, 5, 7, 10, 16
ASKED = "Bob suggests Plum, Rope, Library"


def after(folder, command_for, *texts, log=TABLE):
    game, _ = typed_at_table(folder, *texts, log=log)
    game.do(command_for(game.assistant.log))
    return (folder / "game.clue").read_text().removeprefix(log).splitlines()


@pytest.mark.parametrize(
    ("picked", "replies"),
    [
        (Picked([Showed(DEE)]), "; Dee shows ?"),
        (Picked(), "; nobody shows"),
        (Picked(ending="someone"), "; someone shows ?"),
        (Picked(ending="not yet"), ""),
        (Picked(ending="missed"), "; Cyd is skipped; Dee is skipped; Ann is skipped"),
        (Picked([Showed(DEE)], is_out_of_turn=True), "; Cyd is skipped; Dee shows ?"),
    ],
)
def test_only_who_showed_is_picked(tmp_path, picked, replies):
    lines = after(
        tmp_path, lambda log: picks.new_suggestion(log, BOB, [PLUM, ROPE, LIBRARY], picked)
    )
    assert lines == [ASKED + replies]


@pytest.mark.parametrize(
    ("suspect", "ending"), [(PLUM, "; Ann shows Knife"), (MUSTARD, "; Dee passes")]
)
def test_my_card_is_filled_in_unless_i_have_a_choice(tmp_path, suspect, ending):
    cards, me = [suspect, KNIFE, LIBRARY], Picked([Showed(ANN)])
    (line,) = after(tmp_path, lambda log: picks.new_suggestion(log, BOB, cards, me))
    assert line.endswith(ending)


def test_where_everyone_answers_the_others_passed_and_i_showed_if_i_could(tmp_path):
    cards, picked = [PLUM, KNIFE, LIBRARY], Picked([Showed(CYD)])
    lines = after(
        tmp_path,
        lambda log: picks.new_suggestion(log, BOB, cards, picked),
        log=TABLE + "answers: all\n",
    )
    assert lines == ["Bob suggests Plum, Knife, Library; Cyd shows ?; Dee passes; Ann shows Knife"]


def test_late_replies_join_their_suggestion(tmp_path):
    lines = after(tmp_path, lambda log: picks.more_replies(log, Picked([Showed(DEE)])), ASKED)
    assert lines == [f"{ASKED}; Dee shows ?"]


def test_a_shown_card_changes_with_the_card_that_was_named(tmp_path):
    turn = "Ann suggests Plum, Rope, Library; Cyd shows Rope"
    lines = after(tmp_path, lambda log: picks.change_card(log, 4, 1, 9), turn)
    assert lines == [turn.replace("Rope", "Revolver")]


@pytest.mark.parametrize("shows", [[Showed(BOB)], [Showed(CYD), Showed(DEE)]])
def test_replies_that_the_rules_forbid_are_refused(tmp_path, shows):
    with pytest.raises(CluedoError):
        after(
            tmp_path,
            lambda log: picks.new_suggestion(log, BOB, [PLUM, ROPE, LIBRARY], Picked(shows)),
        )
