import pytest

from cluedo_cli import Assistant, CluedoError
from cluedo_cli.game.actions import Accuse, Pass, RollDice, Show, Suggest, Walk
from cluedo_cli.wording.prose import about
from tests.advice.test_lessons import FREE, ROPE_SEEN, SOLVED
from tests.helpers import ROOT, TABLE, answer, cluedo
from tests.logs import ON_BOARD

WILD = ROPE_SEEN + "Ann accuses Green, Rope, Kitchen; wrong" + FREE


@pytest.fixture(scope="module")
def retry():
    return Assistant(WILD).try_again(1)


def attempt(retry, text):
    return retry.after(retry.move_typed(text)).attempt


def test_the_position_is_the_log_before_the_move(retry):
    earlier = Assistant(ROPE_SEEN + FREE)
    assert retry.position.odds() == earlier.odds()
    assert retry.position.advise().action == earlier.advise().action
    assert retry.task.startswith("Back at line 8. It is your turn.")


def test_the_advised_move_is_right_and_a_wasted_one_is_told_why(retry):
    assert attempt(retry, retry.lesson.best_move).verdict == "Right."
    wasted = attempt(retry, "gr ro ki")
    assert (wasted.is_good, "Bob showed the Rope (line 4)" in wasted.text) == (False, True)
    assert attempt(retry, "accuse gr ro ki").verdict == "That is the move that you made."
    assert not attempt(retry, "wait").is_good


@pytest.mark.parametrize(
    "move", [Show(1), Pass(), RollDice(), Walk(("H17",)), Suggest((0, 1, 12)), Accuse((0, 6, 99))]
)
def test_a_move_that_was_not_open_is_refused(retry, move):
    with pytest.raises(CluedoError):
        retry.after(move)


@pytest.mark.parametrize(
    "text", ["", "pl", "pl ro", "accuse", "pl ro li b", "me: Bob", "\0" * 5000]
)
def test_a_move_that_cannot_be_read_is_refused(retry, text):
    with pytest.raises(CluedoError):
        retry.move_typed(text)


def test_a_card_is_shown_again():
    assistant = Assistant(
        TABLE
        + "Dee suggests Mustard, Rope, Lounge; Ann shows Mustard\n"
        + "Dee suggests Mustard, Knife, Lounge; Ann shows Knife"
    )
    retry = assistant.try_again(1)
    assert retry.task.endswith("Do you show Mustard or the Knife?")
    assert [attempt(retry, card).is_good for card in ("mu", "kn")] == [True, False]


def test_a_missed_accusation_is_made():
    retry = Assistant(SOLVED + "Bob skips", slips=0).try_again(1)
    assert attempt(retry, "accuse pl ro lo").is_good
    assert not attempt(retry, "accuse pl ro li").is_good
    assert attempt(retry, "pl ro lo").is_good


def test_a_walk_is_made_again():
    log = "envelope has Plum, Rope\nenvelope has one of Lounge, Kitchen\nAnn rolls 8; moves to H17"
    retry = Assistant(ON_BOARD + log).try_again(1)
    assert "You rolled 8. In reach: Lounge." in retry.task
    assert [attempt(retry, place).is_good for place in ("lounge", "h17")] == [True, False]


def test_the_command_shows_the_position_and_judges_a_move():
    assert "Give your move after `--try 1`" in cluedo("replay", "--try", 1, log=WILD).out
    tried = answer("replay", "-", "--try", 1, "gr ro ki", log=WILD)["try"]
    assert (tried["line"], tried["attempt"]["is_good"]) == (8, False)


@pytest.mark.parametrize("options", [["--try", 0], ["--try", 1], ["--try", 1, "--csv"]])
def test_a_lesson_that_is_not_there_is_a_usage_error(options):
    assert cluedo("replay", *options, log=TABLE).status == 2


def test_the_odds_are_those_that_the_lesson_quotes():
    assistant = Assistant(ROOT / "examples/finished.clue")
    retry = assistant.try_again([one.line for one in assistant.replay().lessons].index(18) + 1)
    _, better = retry.lesson.judgement.grounds.swap
    quoted = retry.odds.cards[retry.game.table.envelope, better]
    assert (retry.goes_by_play, retry.odds.model) == (True, "behaviour")
    assert quoted == pytest.approx(retry.lesson.judgement.grounds.inside[better])
    assert about(quoted) in retry.lesson.text


def test_a_lesson_that_rests_on_logic_has_the_plain_odds(retry):
    assert not retry.goes_by_play
    assert retry.odds.deals == retry.position.odds().deals
    assert retry.after(retry.move_typed("accuse pl re ki")).goes_by_play


def test_the_position_has_its_board():
    log = ON_BOARD + "Ann rolls 8; enters Lounge\nBob skips"
    assert "K Kitchen" in " ".join(cluedo("replay", "-", "--try", 1, log=log).out.split())
