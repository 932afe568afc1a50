"""The answer of `replay --try`: the position before a lesson's move, and a new move judged."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from cluedo_cli.advice.decisions import Decision, OpenMoves, Stage, open_moves
from cluedo_cli.advice.judging import is_same_move
from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.name_lookup import card_called, trio_called
from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.assistant.results.replay import Lesson, Replay
from cluedo_cli.game.actions import Accuse, Action, RollDice, Show, Suggest, TakePassage, Wait, Walk
from cluedo_cli.game.deck import ROOM
from cluedo_cli.game.errors import MAX_LINE_LENGTH, CluedoError
from cluedo_cli.game.events import Roll
from cluedo_cli.game.turns import current_turn
from cluedo_cli.wording.advice import move_text
from cluedo_cli.wording.lessons import better_text
from cluedo_cli.wording.prose import counted, joined

_VERB = re.compile(r"(?:i )?(accuse|suggest|show|move)s?\b(?: to\b)?\s*(.*)", re.IGNORECASE)
_SQUARE = re.compile(r"[a-z][0-9]{1,2}", re.IGNORECASE)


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
    position: Assistant
    attempt: Attempt | None = None

    @property
    def _decision(self) -> Decision:
        return self.lesson.judgement.decision

    @cached_property
    def open_moves(self) -> OpenMoves:
        return open_moves(self._decision)

    @property
    def task(self) -> str:
        """What I am to decide. It gives no advice."""
        return f"Back at line {self.lesson.line}. {self._question}"

    @property
    def _question(self) -> str:
        decision, moves, table = self._decision, self.open_moves, self._decision.game.table
        deck, last = table.deck, current_turn(decision.game).last
        if decision.stage is Stage.REPLY:
            asker, cards = table.players[decision.asking.seat], deck.listed(decision.asking.cards)
            mine = joined(map(deck.spoken, moves.cards), "or")
            return f"{asker} suggests {cards}. Do you show {mine}?"
        if decision.stage is Stage.END:
            return "Your turn is about to end. Do you accuse, or wait?"
        if decision.room is not None:
            return (
                f"You are in {deck.spoken(decision.room)}. What do you suggest, or do you accuse?"
            )
        if decision.stage is Stage.ROLLED and isinstance(last, Roll):
            rooms = deck.named(place for place in moves.places if isinstance(place, int))
            near = f"In reach: {joined(rooms)}." if rooms else "No room is in reach."
            return f"You rolled {last.total}. {near} Where do you move?"
        if moves.may_roll:
            return "It is your turn. How do you start it?"
        return "It is your turn. What do you suggest, or do you accuse?"

    @property
    def examples(self) -> str:
        """How to type the moves that are open."""
        moves, table = self.open_moves, self._decision.game.table
        places = sorted(moves.places, key=lambda place: isinstance(place, str))
        typed = [table.place_name(place) for place in (*moves.cards, *places[:1])]
        if moves.rooms:
            room = "ROOM" if len(moves.rooms) > 1 else table.deck.names[moves.rooms[0]]
            typed.append(f"SUSPECT, WEAPON, {room}")
        typed += ["roll"] if moves.may_roll else []
        typed += ["passage"] if moves.passages else []
        if self._decision.stage is Stage.END:
            typed += ["accuse SUSPECT, WEAPON, ROOM", "wait"]
        return joined((f'"{text}"' for text in typed or ["wait"]), "or")

    def move_typed(self, text: str) -> Action:
        """The move that this text means here, such as `pl ro li`, `accuse pl ro li` or `wait`."""
        log, moves = self.replay.log, self.open_moves
        text = " ".join(text[:MAX_LINE_LENGTH].split())
        verb, rest = (said[1].lower(), said[2]) if (said := _VERB.fullmatch(text)) else ("", text)
        if text.lower() in ("wait", "skip", "end your turn"):
            return Wait()
        if text.lower() in ("roll", "roll the dice"):
            return RollDice()
        if "passage" in text.lower().split() and moves.passages:
            return TakePassage(moves.passages[0])
        if verb == "accuse":
            return Accuse(trio_called(log, rest))
        with suppress(CluedoError):
            if self._decision.stage is Stage.END and not verb:
                return Accuse(trio_called(log, rest))
            if moves.cards:
                return Show(card_called(log, rest, among=moves.cards))
            if moves.places:
                square = rest.partition(",")[0]
                is_square = _SQUARE.fullmatch(square)
                return Walk((square.upper() if is_square else card_called(log, rest, ROOM),))
            if len(moves.rooms) == 1:
                with suppress(CluedoError):
                    room = log.game.table.deck.names[moves.rooms[0]]
                    return Suggest(trio_called(log, f"{rest} {room}"))
            return Suggest(trio_called(log, rest))
        raise CluedoError("usage", f'I can\'t read the move "{text}": try {self.examples}')

    def after(self, move: Action) -> "Retry":
        """The same position with a new move judged, as its `attempt`. A walk needs only its end."""
        judge, decision = self.replay.judge, self._decision
        self._require_open(move)
        judged = judge.judge(decision._replace(move=move))
        if is_same_move(move, judged.best_move):
            is_good, verdict, text = True, "Right.", "That is the advised move."
        elif not judge.is_mistake(judged):
            is_good, verdict = True, "Good."
            text = f"It is not clearly worse than the advised move: {self.lesson.best_move}."
        else:
            is_good, verdict = False, "Not yet."
            if is_same_move(move, decision.move):
                verdict = "That is the move that you made."
            text = f"{self.replay.fault_of(judged).text} {better_text(judged)}"
        order = move_text(decision.game.table, move)
        return replace(self, attempt=Attempt(order, is_good, judged.lost, verdict, text))

    def _require_open(self, move: Action) -> None:
        categories = self._decision.game.table.deck.categories
        if isinstance(move, Suggest | Accuse) and not (
            len(move.trio) == 3
            and all(c in kind for c, kind in zip(move.trio, categories, strict=True))
        ):
            raise CluedoError("usage", "name a suspect, a weapon and a room")
        if self.open_moves.allow(move):
            return
        if isinstance(move, Suggest) and len(rooms := self.open_moves.rooms) == 1:
            room = self._decision.game.table.deck.spoken(rooms[0])
            raise CluedoError("usage", f"a suggestion must name {room}, where you are")
        raise CluedoError("usage", f"that move wasn't open to you: try {self.examples}")

    def own_keys(self) -> Json:
        attempt = self.attempt._asdict() if self.attempt else None
        tried = {"line": self.lesson.line, "task": self.task, "attempt": attempt}
        return self.replay.own_keys() | {"try": tried}


def retry(assistant: Assistant, number: int) -> Retry:
    found = assistant.replay()
    if not 1 <= number <= len(found.lessons):
        lessons = counted(len(found.lessons), "lesson") if found.lessons else "no lesson"
        raise CluedoError("usage", f"this game has {lessons} to try again")
    lesson = found.lessons[number - 1]
    position = assistant.of(replace(found.log, game=lesson.judgement.decision.game))
    return Retry(found, lesson, position, source=found.source, warnings=found.warnings)
