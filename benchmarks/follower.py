"""The player who notes only suggestions and does what the headline says, on the classic board.

It is set beside the player who notes every roll and square, on the same deals.
"""

import os
from dataclasses import replace
from itertools import pairwise

import numpy as np

from benchmarks.matches import Setting, endings
from benchmarks.tables import difference, gambles_text, head, row, share
from cluedo_cli.advice.reasons import WinsMost
from cluedo_cli.arena.bots import Cluedo
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.board.routes import FAR, reachable, steps_from
from cluedo_cli.board.whereabouts import whereabouts_in
from cluedo_cli.game.actions import RollDice, Suggest, TakePassage, Wait, Walk
from cluedo_cli.game.deck import ROOM
from cluedo_cli.game.events import Accusation, Move, Skip, Suggestion
from cluedo_cli.game.turns import Phase, current_turn, same_turn
from cluedo_cli.wording.rooms import rooms_text

GAMES = int(os.environ.get("GAMES", 2_000))
PAIRS = int(os.environ.get("PAIRS", GAMES))  # of those, the deals that both players play
SETTING = Setting(tuple(BOTS[name] for name in ("mixed", "aunt", "logic")), on_board=True)


def as_noted(game):
    """The game with no rolls or moves: suggestions, accusations, and a skip for my other turns."""
    is_in_a_room, events = current_turn(game).phase == Phase.MOVED, []
    for event, following in pairwise([*game.events, None]):
        if isinstance(event, Suggestion | Accusation):
            events.append(event)
        elif isinstance(event, Move | Skip) and event.seat == game.me:
            goes_on = same_turn(event, following) if following else is_in_a_room
            if not goes_on:
                events.append(Skip(event.line, event.seat))
    return replace(
        game, events=tuple(events), board=None, likely_board=game.board, is_board_known=True
    )


class Follower(Cluedo):
    """It sees the board, as a person does, but the adviser is told only `as_noted`."""

    def act(self, game):
        noted, turn = as_noted(game), current_turn(game)
        is_my_move = turn.seat == self.seat and turn.replier is None
        if is_my_move and current_turn(noted).seat != self.seat:  # the others had nothing to note
            line = max((event.line for event in noted.events), default=2) + 1
            noted = noted.then(Skip(line, game.table.after(self.seat)[-1]))
        action = super().act(noted)
        if not is_my_move or not isinstance(action, Suggest):
            return action
        tokens = whereabouts_in(game, game.board)
        here = tokens.place(self.seat)
        if turn.phase == Phase.MOVED:
            return self.in_room(here) if isinstance(here, int) else Wait()
        shortcut, rooms, goals = self.headline(action)
        if turn.phase == Phase.START:
            if shortcut not in tokens.shortcuts(self.seat):
                return RollDice()
            return shortcut if isinstance(shortcut, TakePassage) else self.in_room(here)
        paths = reachable(game.board, here, turn.last.total, tokens.occupied(self.seat))
        if in_reach := [room for room in rooms if room in paths]:
            return Walk(tuple(paths[in_reach[0]]))

        def to_go(place):
            steps = (steps_from(game.board, goal).get(place, FAR) for goal in goals)
            return isinstance(place, int), min(steps, default=0)

        return Walk(tuple(paths[min(paths, key=to_go)]) if paths else ())

    def in_room(self, room):
        self.advice = self.adviser.advice(room)
        self.confidence = self.advice.chance or 0.0
        return self.advice.action

    def headline(self, action):
        """The shortcut to take if any, the rooms as they are printed, and those to walk toward."""
        game = self.adviser.game
        if not isinstance(self.advice.reason, WinsMost):  # a solution to test, in any room
            return None, [action.trio[ROOM], *game.table.deck.categories[ROOM]], [action.trio[ROOM]]
        if getattr(self, "_listed_by", None) is not self.adviser:
            self._listed_by, self._rooms = self.adviser, self.adviser.rooms()
        rows = rooms_text(game, self._rooms).rows
        listed = [room for one in rows for room in one.rooms]
        return self._rooms.shortcut, listed, rows[0].rooms if rows else ()


if __name__ == "__main__":
    follows, notes = endings(Follower, SETTING, GAMES), endings(Cluedo, SETTING, PAIRS)
    head("Player", "Games", "Wins", "Gambles")
    rows = {"Notes only suggestions": follows}
    if PAIRS < GAMES:
        rows["The same, on the next row's deals"] = follows[:PAIRS]
    for title, games in (rows | {"Notes every move": notes}).items():
        row(title, f"{len(games):,}", share([won for won, _ in games]), gambles_text(games))
    won = np.array([[won for won, _ in games[:PAIRS]] for games in (follows, notes)], int)
    row("Difference, points", f"{PAIRS:,}", difference([won[0] - won[1]]), "")
