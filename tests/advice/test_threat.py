from cluedo_cli import Assistant
from tests.helpers import TABLE


def test_a_rival_who_has_been_shown_nearly_everything_is_about_to_win():
    shown = "Cyd reveals Green, Lead Pipe, Conservatory, White\n"
    shown += "Dee reveals Peacock, Revolver, Billiard Room, Dining Room\n"
    shown += "Ann reveals Mustard, Knife, Wrench, Hall, Study\n"
    assert Assistant(TABLE).advise().rivals["Bob"] < 0.05
    assert Assistant(TABLE + shown).advise().rivals["Bob"] > 0.9
    assert "Bob" not in Assistant(TABLE + shown + "Bob is out").advise().rivals
