from cluedo_cli import Assistant
from cluedo_cli.assistant.question import Question
from cluedo_cli.log.lines import Source, numbered
from tests.small_game import BEGUN, CLASHING


def about(log, upto=None, assume=()):
    question = Question("a.clue", Assistant, Assistant.deduce)
    return question.about(Source(numbered(log)), upto, assume)


def test_the_log_is_cut_back_and_then_gets_its_what_ifs():
    update = about(CLASHING, 7, ["Cyd has Hall"])
    holders = update.outcome.holders
    assert (holders["Plum"], holders["Hall"], update.line) == (("Bob",), ("Cyd",), 9)


def test_a_clash_is_an_outcome_with_the_name_of_its_input():
    failure = about(CLASHING).outcome
    assert (failure.source, failure.error.lines) == ("a.clue", [7, 8])


def test_a_refused_line_is_an_outcome_with_an_offer():
    assert about(BEGUN + "Cyd has Hlal\n").outcome.error.remarks[0].offers[0] == "Cyd has Hall"
