import pytest

from cluedo_cli.game.errors import MAX_SAMPLES, CluedoError, Remark, check_samples
from cluedo_cli.wording.message import Message


def test_an_error_has_each_remark_with_its_hint_and_each_line_once():
    first = Remark(Message("no such card", "try Rope")(), (9, 2))
    error = CluedoError("rules", first, Remark(Message("no such player")(), (2,)))
    assert str(error) == "no such card (try Rope)\nno such player"
    assert error.lines == [2, 9]


def test_the_limit_itself_is_allowed():
    check_samples(MAX_SAMPLES)
    with pytest.raises(CluedoError) as refusal:
        check_samples(MAX_SAMPLES + 1)
    assert refusal.value.kind == "limit"
