import pytest

from cluedo_cli.arena.bots import Logic
from cluedo_cli.arena.tournament import play_match
from cluedo_cli.board.file_format import classic_board
from cluedo_cli.game.actions import Walk
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.step import Foul


def test_the_referee_catches_an_illegal_move():
    class Cheat(Logic):
        def act(self, game):
            action = super().act(game)
            return Walk(action.path[1:]) if len(getattr(action, "path", ())) > 1 else action

    with pytest.raises(Foul):
        play_match([Cheat] * 3, classic_board(), 0)


def test_a_bot_sees_only_what_its_own_seat_saw():
    seen = []

    class Spy(Logic):
        def act(self, game):
            suggestions = [event for event in game.events if isinstance(event, Suggestion)]
            seen.extend(
                (reply.card is not None) == (self.seat in (suggestion.seat, reply.seat))
                for suggestion in suggestions
                for reply in suggestion.shows
            )
            return super().act(game)

    play_match([Spy] * 4, None, 0)
    assert seen
    assert all(seen)
