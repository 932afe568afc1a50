import pytest

from cluedo_cli import Assistant
from cluedo_cli.live.setup_form import Field, Form, Unanswered
from cluedo_cli.wording.message import Message

PLAYERS = Field("players", Message("Who plays?"))


def test_answers_become_headers_and_an_empty_one_is_the_usual():
    form = Form(Assistant, ["Eve, Fay, Gus", " ", "Y"])
    form.header(PLAYERS)
    form.header(Field("me", Message("Who are you?"), usual="Fay"))
    assert form.agrees("begun", Message("Has it begun?"))
    assert (form.game.table.players[form.game.me], form.accepted[1:]) == ("Fay", ["Fay", "Y"])


@pytest.mark.parametrize(
    "given", [[], [""], ["Eve, Eve"], ["Eve, Fay # Gus"], ["Eve, Fay\nme: Eve"]]
)
def test_a_missing_or_bad_answer_stops_at_its_field_and_writes_nothing(given):
    form = Form(Assistant, given)
    with pytest.raises(Unanswered) as stop:
        form.header(PLAYERS)
    assert (stop.value.field.key, bool(stop.value.field.complaint)) == ("players", bool(given))
    assert form.accepted == [] and "Eve" not in form.game.table.players
