from datetime import datetime

from cluedo_cli.assistant.results.season import PastGame, Season, Series, Standing


def game(me="Ann", winner=None, wrong=(), loss=None, day=1):
    return PastGame(f"{day}.clue", datetime(2024, 5, day), ("Ann", "Bob"), me, winner, wrong, loss)


def series(*losses):
    return Series(tuple(game(loss=loss, day=day) for day, loss in enumerate(losses, 1)))


def test_the_standings_lead_with_the_most_wins():
    history = game(winner="Bob", wrong=("Ann",)), game(winner="Bob"), game("Bob", "Ann")
    found = Season(Series(history), Series(()), {"Ann": {}, "Bob": {}})
    assert found.players == (
        Standing("Bob", 3, 2, 0, (), False),
        Standing("Ann", 3, 1, 1, (), True),
    )


def test_a_spectator_does_not_win_a_game_that_nobody_won():
    found = Series((game(me=None), game(winner="Ann"), game(wrong=("Ann",)), game(wrong=("Bob",))))
    assert (found.wins, found.wrong_accusations) == (1, 1)


def test_falling_losses_are_better_play():
    falling = 0.3, 0.26, 0.2, 0.16, 0.1, 0.06, 0
    assert series(*falling).direction == "better"
    assert series(*reversed(falling)).direction == "worse"
    assert series(0.1, 0, 0.2, 0, 0.1, 0.1).direction is None


def test_the_costliest_game_is_named_only_among_several_and_if_it_cost_something():
    assert "2.clue" in series(0, 0.2, None, 0.1).costliest_text
    assert series(0.2).costliest_text is series(0, 0.001).costliest_text is None
