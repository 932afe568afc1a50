from cluedo_cli import Assistant
from cluedo_cli.advice.revealing import Giving, Naming
from cluedo_cli.wording.revealing import giving_text, naming_text
from tests.helpers import TABLE

KNOWN = Assistant(TABLE).odds().known


def test_a_card_that_i_give_names_those_who_have_seen_it():
    def text(seen_by, rivals, choices=5):
        return giving_text(KNOWN.table, Giving(1, seen_by, 0.1), rivals, choices)

    assert text((1,), [1]) == "Bob has seen it before, so learns nothing."
    assert text((), [1, 2]) == "It tells your rivals least about the envelope."
    assert text((), []) == "No rival is left to gain by it."
    assert text((), [1], choices=1) == "It is the only one that you can choose."


def test_a_card_that_would_tell_me_more_is_answered_for():
    best, other = Naming(0, 0.3, 0.5, 0.1), Naming(5, 0.5, 1.0, 0.9)
    assert naming_text(KNOWN, [best]).endswith("and no other would tell you more.")
    assert naming_text(KNOWN, [best, other]).endswith(
        "Plum would tell you more, but would help your rivals more than you."
    )
