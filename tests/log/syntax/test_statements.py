from cluedo_cli.log.syntax.statements import LOST, error_at, name_of
from cluedo_cli.wording.message import Message


def test_a_name_keeps_its_text_and_is_compared_by_its_words():
    assert name_of("Lead  PIPE")[:2] == ("Lead  PIPE", ("lead", "pipe"))


def test_an_error_spans_all_its_names_that_have_a_place():
    names = name_of("Rope")._replace(span=(9, 13)), LOST, name_of("Plum")._replace(span=(2, 6))
    assert error_at(names, Message("no")).remarks[0].span == (2, 13)
    assert error_at((LOST,), Message("no")).remarks[0].span is None
