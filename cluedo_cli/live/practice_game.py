"""A practice game against bots, where I make only my own moves."""

from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.assistant.results.advice import Recommendation
from cluedo_cli.assistant.typed_moves import move_typed
from cluedo_cli.game.actions import Action, RollDice, Wait, Walk
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Accusation, Suggestion
from cluedo_cli.game.turns import Phase
from cluedo_cli.live.commands import (
    Act,
    Command,
    Cover,
    Enter,
    HeadFor,
    Hint,
    Resign,
    TakeAdvice,
)
from cluedo_cli.live.legal_moves import Choices, practice_choices
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.outcomes import Moved, Outcome, Saved, Toggled
from cluedo_cli.live.practice_corners import with_corners_first
from cluedo_cli.live.practice_referee import Referee
from cluedo_cli.live.practice_walks import walk_toward
from cluedo_cli.live.typed_commands import EDITS, NOTEPAD, QUESTIONS
from cluedo_cli.live.undo_and_save import LogEditor
from cluedo_cli.live.view import Awaited, Practice, View, Waiting
from cluedo_cli.wording.errors import playing

_COMMANDS: dict[str, Command] = {
    "hint": Hint(),
    "ok": TakeAdvice(),
    "skip": Act(Wait()),
    "cover": Cover(),
    "resign": Resign(),
}


class PracticeGame(LiveGame):
    keywords = QUESTIONS | dict.fromkeys(_COMMANDS, False) | {"undo": True, "redo": True} | EDITS
    keywords |= NOTEPAD
    verbs = ("accuse", "passage")
    shows_advice = False

    def __init__(self, editor: LogEditor) -> None:
        self.referee, self._shows_notepad = Referee(editor), True
        self.referee.go_on()
        game = editor.assistant.game
        mine = (e.line for e in game.events if isinstance(e, Suggestion) and e.seat == game.me)
        self._since = max(mine, default=0)  # the line of my last move
        super().__init__(editor)

    def advice(self) -> Recommendation:
        return with_corners_first(super().advice())

    def outlook(self) -> Outlook:
        """Whenever I am asked, it is my move, even if the log has gone on to the next turn."""
        return Outlook(self.advice(), None)

    def _waiting(self) -> Waiting:
        now = self.referee.position
        if self.referee.is_over:
            return Waiting(Awaited.NOTHING)
        if now.actor != now.seat:
            return Waiting(Awaited.REPLY, now.seat, now.actor)
        awaited = Awaited.MOVE if now.phase == Phase.ROLLED else Awaited.TURN
        return Waiting(awaited, now.seat, now.seat)

    def _completed(self, view: View) -> View:
        referee, now = self.referee, self.referee.position
        plays = (event for event in view.game.events if isinstance(event, Suggestion | Accusation))
        recent = [play for play in plays if play.line >= self._since]
        return view._replace(
            choices=Choices() if referee.is_over else practice_choices(now, referee.me),
            is_refereed=True,
            practice=Practice(recent, referee.unseen_rooms, now.winner, referee.has_resigned),
            shows_notepad=view.shows_notepad and self._shows_notepad,
        )

    def _command_typed(self, text: str) -> Command | None:
        if keyword := self.keyword_in(text):
            if keyword.word not in _COMMANDS:
                raise CluedoError("usage", playing.MOVES_STAND)
            return _COMMANDS[keyword.word]
        if text.startswith("#"):
            return Enter(text)
        if self.referee.is_over:
            return Act(Wait()) if text else None
        return Act(self._move_typed(text))

    def _move_typed(self, text: str) -> Action:
        """The move that this text means. No text at all rolls the dice, or ends a spent turn."""
        choices, now = self.view.choices, self.referee.position
        if not text and choices.roll:
            return walk_toward(now, None)
        if not text and (choices.cards_to_show or (choices.can_suggest and not choices.can_roll)):
            raise CluedoError("usage", playing.NOT_OPEN)
        if not text:
            return RollDice() if choices.can_roll else Wait()
        move = move_typed(
            self.assistant.log,
            text,
            to_show=choices.cards_to_show,
            room=choices.room,
            passage=choices.passage,
            has_rolled=bool(choices.roll),
        )
        return walk_toward(now, move.path[-1]) if isinstance(move, Walk) else move

    def _obey(self, command: Command) -> Outcome:
        match command:
            case Enter(text) if text.startswith("#"):
                return self.editor.add(text)
            case Hint():
                self.require_help()
                self.shows_advice = not self.referee.is_over
                return Toggled()
            case Cover():
                self._shows_notepad = not self._shows_notepad
                return Toggled()
            case TakeAdvice():
                return self._obey(Act(self._advised_move()))
            case HeadFor(place):
                return self._obey(Act(walk_toward(self.referee.position, place)))
            case Act(action):
                return self._moved(action, self.referee.go_on(action))
            case Resign():
                return self._moved(None, self.referee.resign())
        raise CluedoError("usage", playing.MOVES_STAND)

    def _rehearse(self, command: Command) -> Outcome | None:
        match command:
            case Enter(text):
                return Saved({self.editor.file.next_line: text})
            case Act(action):
                self.referee.check(action)
                return Moved(action)
        return None

    def _moved(self, action: Action | None, saved: Saved) -> Moved:
        self.shows_advice = False
        self._since = min(saved.written, default=self._since)
        return Moved(action)

    def _advised_move(self) -> Action:
        """The advice, or else the end of my turn, which the log can't tell is still going."""
        action = self.advice().advice.action
        try:
            self.referee.check(action)
        except CluedoError:
            return Wait()
        return action
