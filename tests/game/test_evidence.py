from cluedo_cli.game.facts import Holds
from tests.small_game import ANN, BEGUN, BOB, GREEN, HALL, KNIFE, PLUM, WATCHED, facts_in


def test_each_fact_keeps_the_line_that_it_came_from():
    assert facts_in(BEGUN).facts == (
        Holds(ANN, GREEN, 6),
        Holds(ANN, KNIFE, 6),
        Holds(BOB, PLUM, 7),
    )


def test_a_card_that_lies_face_up_is_the_tables():
    table, facts = facts_in(WATCHED.replace("Cyd (2)", "Cyd (1)") + "face up: Hall")
    assert facts == (Holds(table.holder_names.index("table"), HALL, 5),)


def test_facts_are_picked_by_their_lines():
    facts = facts_in(BEGUN)
    assert facts.only([7]).facts == facts.without([6]).facts == (Holds(BOB, PLUM, 7),)
    assert facts.only([6]).plus([Holds(BOB, PLUM, 7)]) == facts
