"""The answer of `replay --try`: the position before a lesson's move, and a new move judged."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Protocol

from cluedo_cli.advice.decisions import Decision, OpenMoves, Stage, open_moves
from cluedo_cli.advice.judging import is_same_move
from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.assistant.results.odds import NamedOdds
from cluedo_cli.assistant.results.replay import Lesson, Replay
from cluedo_cli.assistant.typed_moves import move_typed
from cluedo_cli.game.actions import Accuse, Action, Suggest
from cluedo_cli.game.errors import MAX_LINE_LENGTH, CluedoError
from cluedo_cli.game.game import Game
from cluedo_cli.odds.chances import Odds
from cluedo_cli.wording import retry as words
from cluedo_cli.wording.advice import move_text
from cluedo_cli.wording.errors import asking
from cluedo_cli.wording.lessons import better_text
from cluedo_cli.wording.prose import counted
from cluedo_cli.wording.squares import order_by_landmarks


class Notes(Protocol):
    """What we need of the `Assistant` for a lesson's position, which this module can't import."""

    @property
    def game(self) -> Game: ...

    def odds(self) -> NamedOdds: ...


class Attempt(NamedTuple):
    """A new move at a lesson's position, and how it compares with the advised one."""

    move: str
    is_good: bool
    lost: float  # an estimate, of my chance to win
    verdict: str  # a few words
    text: str


@dataclass(frozen=True, eq=False)
class Retry(Result):
    """A lesson's move to make again. `position` answers as the log stood just before it."""

    replay: Replay
    lesson: Lesson
    position: Notes
    attempt: Attempt | None = None
    attempt_goes_by_play: bool = False  # whether the chances that it quotes do

    @property
    def game(self) -> Game:
        """The game just before the move, with its board if the moves were followed."""
        return self.position.game

    @property
    def goes_by_play(self) -> bool:
        """Whether the `odds` are the estimate going by the play, and not the plain ones."""
        return self.lesson.goes_by_play or self.attempt_goes_by_play

    @cached_property
    def odds(self) -> Odds:
        """My notepad at the time, with the very odds that the lesson quotes."""
        if self.goes_by_play:
            return self.replay.judge.odds_at(self._decision)
        return self.position.odds().arrays

    @property
    def odds_label(self) -> str:
        return words.ODDS_BY_PLAY if self.goes_by_play else words.PLAIN_ODDS

    @property
    def _decision(self) -> Decision:
        return self.lesson.judgement.decision

    @cached_property
    def open_moves(self) -> OpenMoves:
        return open_moves(self._decision)

    @property
    def task(self) -> str:
        """What I am to decide. It gives no advice."""
        question = words.question_text(self._decision, self.open_moves)
        return words.TASK(line=self.lesson.line, question=question).text(self.places)

    @property
    def examples(self) -> str:
        return words.examples_text(self._decision, self.open_moves)

    def move_typed(self, text: str) -> Action:
        """The move that this text means here, such as `pl ro li`, `accuse pl ro li` or `wait`."""
        moves = self.open_moves
        try:
            move = move_typed(
                self.replay.log,
                text,
                to_show=moves.cards,
                room=moves.rooms[0] if len(moves.rooms) == 1 else self._decision.room,
                passage=next(iter(moves.passages), None),
                has_rolled=bool(moves.places),
            )
        except CluedoError:
            unreadable = asking.UNREADABLE_MOVE(text=text[:MAX_LINE_LENGTH], examples=self.examples)
            raise CluedoError("usage", unreadable) from None
        # At the end of a turn, three cards can only be an accusation.
        is_bare_trio = isinstance(move, Suggest) and not text.lower().startswith("suggest")
        if isinstance(move, Suggest) and is_bare_trio and self._decision.stage is Stage.END:
            return Accuse(move.trio)
        return move

    def after(self, move: Action) -> "Retry":
        """The same position with a new move judged, as its `attempt`. A walk needs only its end."""
        judge, decision = self.replay.judge, self._decision
        self._require_open(move)
        judged = judge.judge(decision._replace(move=move))
        goes_by_play = False
        if is_same_move(move, judged.best_move):
            is_good, verdict, text = True, words.RIGHT, words.IS_ADVISED
        elif not judge.is_mistake(judged):
            is_good, verdict = True, words.GOOD
            best = order_by_landmarks(decision.game, judged.advice)
            text = str(words.NOT_CLEARLY_WORSE(best=best))
        else:
            is_good, verdict = False, words.NOT_YET
            if is_same_move(move, decision.move):
                verdict = words.SAME_AS_BEFORE
            fault, _, goes_by_play = self.replay.fault_of(judged)
            text = f"{fault} {better_text(judged)}"
        order = move_text(decision.game.table, move)
        attempt = Attempt(order, is_good, judged.lost, verdict, text)
        return replace(self, attempt=attempt, attempt_goes_by_play=goes_by_play)

    def _require_open(self, move: Action) -> None:
        categories = self._decision.game.table.deck.categories
        if isinstance(move, Suggest | Accuse) and not (
            len(move.trio) == 3
            and all(c in kind for c, kind in zip(move.trio, categories, strict=True))
        ):
            raise CluedoError("usage", asking.NAME_A_TRIO)
        if self.open_moves.allow(move):
            return
        if isinstance(move, Suggest) and len(rooms := self.open_moves.rooms) == 1:
            room = self._decision.game.table.deck.spoken(rooms[0])
            raise CluedoError("usage", asking.WRONG_ROOM(room=room))
        raise CluedoError("usage", asking.MOVE_NOT_OPEN(examples=self.examples))

    def own_keys(self) -> Json:
        attempt = self.attempt._asdict() if self.attempt else None
        tried = {"line": self.lesson.line, "task": self.task, "attempt": attempt}
        return self.replay.own_keys() | {"try": tried}


def lesson_numbered(replay: Replay, number: int) -> Lesson:
    if not 1 <= number <= len(replay.lessons):
        lessons = counted(len(replay.lessons), "lesson") if replay.lessons else "no lesson"
        raise CluedoError("usage", asking.NO_SUCH_LESSON(lessons=lessons))
    return replay.lessons[number - 1]
