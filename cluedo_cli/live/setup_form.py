"""A form that turns answers into a log's lines, and checks the log after each."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.game import Game
from cluedo_cli.live.settling import OpenLog
from cluedo_cli.log.lines import LINE_END, Source
from cluedo_cli.log.reader import Log
from cluedo_cli.log.syntax.tokens import split_comment
from cluedo_cli.wording.errors import saving, setup
from cluedo_cli.wording.message import Message

Entries = Mapping[str, str]  # lines of the log, by their header or by any other key
_YES_OR_NO = {"yes": True, "y": True, "no": False, "n": False}


class Field(NamedTuple):
    """One question of the set-up."""

    key: str  # what it asks about, such as a header
    text: Message
    usual: str = ""  # what an empty answer means
    words: Sequence[str] = ()  # to complete
    note: Message | None = None  # said before it
    counts: Sequence[int] = ()  # the numbers of cards that the answer is likely to be about
    picture: Log | None = None  # whose board the player is to compare with their own
    complaint: str = ""  # about the last answer


class Unanswered(Exception):
    """The answers have run out at this field, or its answer won't do."""

    def __init__(self, field: Field) -> None:
        self.field = field


class Form:
    def __init__(self, open_log: OpenLog, given: Sequence[str]) -> None:
        self._open, self._given = open_log, list(given)
        self.accepted: list[str] = []
        self._entries: dict[str, str] = {}
        # The first answers need a table to be read with, until the real one replaces it.
        self.write({"players": "players: Ann, Bob"})

    @property
    def game(self) -> Game:
        return self.log.game

    def with_lines(self, entries: Entries) -> Log:
        lines = dict(enumerate({**self._entries, **entries}.values(), 1))
        if any(map(LINE_END.search, lines.values())):
            raise CluedoError("usage", saving.ONE_LINE_AT_A_TIME)
        if any(split_comment(line)[1] is not None for line in lines.values()):
            raise CluedoError("usage", setup.HAS_A_HASH)
        assistant = self._open(Source(lines).changed({}))
        if assistant.clash:
            raise CluedoError("usage", setup.CANT_BE_TRUE)
        return assistant.log

    def write(self, entries: Entries) -> None:
        self.log = self.with_lines(entries)
        self._entries |= entries

    def fill(self, field: Field, entries_for: Callable[[str], Entries]) -> str:
        """Take the next answer for this field, and write the lines that it makes."""
        if not self._given:
            raise Unanswered(field)
        answer = self._given.pop(0).strip() or field.usual
        try:
            if not answer:
                raise CluedoError("usage", setup.NEEDS_AN_ANSWER)
            self.write(entries_for(answer))
        except CluedoError as error:
            raise Unanswered(field._replace(note=None, complaint=str(error))) from None
        self.accepted.append(answer)
        return answer

    def header(self, question: Field, unless: str = "") -> None:
        """Take an answer as the value of the header that is the field's key."""
        key = question.key
        self.fill(question, lambda text: {} if text.lower() == unless else {key: f"{key}: {text}"})

    def agrees(self, key: str, text: Message) -> bool:
        def entries_for(answer: str) -> Entries:
            is_yes(answer)  # which refuses any other answer
            return {}

        return is_yes(self.fill(Field(key, text, "no", ["yes", "no"]), entries_for))


def is_yes(answer: str) -> bool:
    if answer.lower() not in _YES_OR_NO:
        raise CluedoError("usage", setup.YES_OR_NO)
    return _YES_OR_NO[answer.lower()]
