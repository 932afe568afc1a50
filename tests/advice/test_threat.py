from cluedo_cli import Assistant
from tests.helpers import TABLE, answer
from tests.logs import LUCKY, MY_TURN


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


def test_a_rival_may_pounce_on_a_suggestion_that_names_all_that_they_lack():
    def bobs_chance(log):
        return Assistant(TABLE + log).advise().rivals["Bob"]

    half_heard = "Ann suggests Mustard, Rope, Library; nobody shows\n"
    suspect_found = "Bob has Scarlet, White\nCyd reveals Green, Peacock\nAnn reveals Mustard\n"
    assert bobs_chance(half_heard) < 0.1 < 0.3 < bobs_chance(suspect_found + half_heard)


def test_a_rival_who_let_the_chance_to_pounce_go_by_is_no_such_threat():
    found = Assistant(LUCKY + "Bob skips").advise().rivals
    assert found["Bob"] < 0.1 < 0.3 < found["Cyd"]
