from cluedo_cli import Assistant
from tests.helpers import TABLE, answer
from tests.logs import MY_TURN


def test_a_rival_who_has_been_shown_nearly_everything_is_about_to_win():
    shown = "Cyd reveals Green, Lead Pipe, Conservatory, White\n"
    shown += "Dee reveals Peacock, Revolver, Billiard Room, Dining Room\n"
    shown += "Ann reveals Mustard, Knife, Wrench, Hall, Study\n"
    assert Assistant(TABLE).advise().rivals["Bob"] < 0.05
    assert Assistant(TABLE + shown).advise().rivals["Bob"] > 0.9
    assert "Bob" not in Assistant(TABLE + shown + "Bob is out").advise().rivals


def test_rivals_who_are_two_turns_from_winning_count_against_me():
    """With my hand on show they seldom win in this round, but often in the next."""
    hidden, shown = TABLE, TABLE + "Ann reveals Mustard, Knife, Wrench, Hall, Study\n"

    def my_chance(log):
        return answer("replay", log=log + MY_TURN)["turns"][-1]["win"]["kept"]

    this_round = sum(Assistant(shown + MY_TURN).advise().rivals.values())
    assert my_chance(hidden) - my_chance(shown) > 2 * this_round > 0
