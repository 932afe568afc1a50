"""A practice game against bots, where I make only my own moves."""

from typing import NamedTuple

from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.assistant.results.advice import Recommendation
from cluedo_cli.assistant.results.replay import Replay
from cluedo_cli.game.actions import Action, Wait
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Accusation, Suggestion
from cluedo_cli.game.turns import Phase
from cluedo_cli.live.choices import Choices, practice_choices
from cluedo_cli.live.commands import Act, AddLine, Command, Cover, HeadFor, Hint, Resign, TakeAdvice
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.log_editor import LogEditor
from cluedo_cli.live.outcomes import Moved, Outcome, Saved, Toggled
from cluedo_cli.live.practice_corners import with_corners_first
from cluedo_cli.live.practice_moves import action_typed, corners_text, ending, task, walk_toward
from cluedo_cli.live.practice_referee import Referee
from cluedo_cli.live.short_input import EDITS, QUESTIONS
from cluedo_cli.live.view import Awaited, View, Waiting

_COMMANDS: dict[str, Command] = {
    "hint": Hint(),
    "ok": TakeAdvice(),
    "skip": Act(Wait()),
    "cover": Cover(),
    "resign": Resign(),
}
_MOVES_STAND = "In practice, a move stands. `resign` ends the game."


class Debriefing(NamedTuple):
    """What is told once a practice game is over."""

    ending: str
    deal: dict[str, list[str]]  # by holder
    replay: Replay


class PracticeGame(LiveGame):
    keywords = (
        QUESTIONS
        | dict.fromkeys([*_COMMANDS, "review"], False)
        | {"undo": True, "redo": True}
        | EDITS
    )
    verbs = ("accuse", "passage")
    shows_advice = False

    def __init__(self, editor: LogEditor) -> None:
        self.referee, self._shows_notepad = Referee(editor), True
        self.referee.go_on()
        game = editor.assistant.game
        mine = (e.line for e in game.events if isinstance(e, Suggestion) and e.seat == game.me)
        self._since = max(mine, default=0)  # the line of my last move
        super().__init__(editor)

    @property
    def ending(self) -> str:
        return ending(self.referee)

    def advice(self) -> Recommendation:
        return with_corners_first(super().advice())

    def outlook(self) -> Outlook:
        """Whenever I am asked, it is my move, even if the log has gone on to the next turn."""
        return Outlook(self.advice(), None)

    def debriefing(self) -> Debriefing:
        """The true deal and the review. Raises `CluedoError` until the game is over."""
        return Debriefing(self.ending, self.referee.true_deal, self.assistant.replay())

    def _waiting(self) -> Waiting:
        now = self.referee.position
        if self.referee.is_over:
            return Waiting(Awaited.NOTHING)
        if now.actor != now.seat:
            return Waiting(Awaited.REPLY, now.seat, now.actor)
        awaited = Awaited.MOVE if now.phase == Phase.ROLLED else Awaited.TURN
        return Waiting(awaited, now.seat, now.seat)

    def _completed(self, view: View) -> View:
        referee = self.referee
        plays = (event for event in view.game.events if isinstance(event, Suggestion | Accusation))
        return view._replace(
            choices=Choices()
            if referee.is_over
            else practice_choices(referee.position, referee.me),
            is_practice=True,
            corners=corners_text(referee),
            task=task(self.referee),
            recent=[play for play in plays if play.line >= self._since],
            shows_notepad=self._shows_notepad,
        )

    def _command_typed(self, text: str) -> Command | None:
        if keyword := self.keyword_in(text):
            if keyword.word not in _COMMANDS:
                raise CluedoError("usage", _MOVES_STAND)
            return _COMMANDS[keyword.word]
        if text.startswith("#"):
            return AddLine(text)
        if self.referee.is_over and not text:
            return None
        return Act(action_typed(self.referee, text))

    def _obey(self, command: Command | None) -> Outcome | None:
        match command:
            case None:
                return None
            case AddLine(text) if text.startswith("#"):
                return self.editor.add(text)
            case Hint():
                self.shows_advice = not self.referee.is_over
                return Toggled()
            case Cover():
                self._shows_notepad = not self._shows_notepad
                return Toggled()
            case TakeAdvice():
                return self._obey(Act(self._advised_move()))
            case HeadFor(place):
                return self._obey(Act(walk_toward(self.referee, place)))
            case Act(action):
                return self._moved(action, self.referee.go_on(action))
            case Resign():
                return self._moved(None, self.referee.resign())
        raise CluedoError("usage", _MOVES_STAND)

    def _rehearse(self, command: Command | None) -> Outcome | None:
        match command:
            case AddLine(text):
                return Saved(self.editor.adding(text))
            case Act(action):
                self.referee.check(action)
                return Moved(action)
        return None

    def _moved(self, action: Action | None, saved: Saved) -> Moved:
        self.shows_advice = False
        self._since = min(saved.changes, default=self._since)
        return Moved(action)

    def _advised_move(self) -> Action:
        """The advice, or else the end of my turn, which the log can't tell is still going."""
        action = self.advice().advice.action
        try:
            self.referee.check(action)
        except CluedoError:
            return Wait()
        return action
