from cluedo_cli.advice.decisions import Stage, decisions_in
from cluedo_cli.game.events import Peek
from tests.helpers import game_of

FOR_TWO = """\
players: Ann, Bob
face down: 4
me: Ann
hand: Mustard, Green, Knife, Wrench, Hall, Library, Ballroom
Ann suggests Plum, Rope, Study; Bob shows Rope
{}
Bob suggests Plum, Rope, Kitchen; nobody shows
"""


def test_a_suggestion_that_earned_a_peek_is_not_judged_and_the_peek_counts_at_the_turns_end():
    plain = list(decisions_in(game_of(FOR_TWO.format(""))))
    assert [decision.stage for decision in plain] == [Stage.START, Stage.END]
    (end,) = decisions_in(game_of(FOR_TWO.format("Ann peeks at pile and sees Scarlet")))
    assert end.stage is Stage.END and isinstance(end.game.events[-1], Peek)
