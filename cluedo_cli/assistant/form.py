"""Questions whose answers become a log. Each is asked again until the log makes sense."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from cluedo_cli.assistant.notebook import Open
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.game import Game
from cluedo_cli.log.lines import LINE_END, Source
from cluedo_cli.log.reader import Log
from cluedo_cli.log.writer import canonical_lines, records_of

Entries = Mapping[str, str]  # lines of the log, by their header or by any other key

_YES_OR_NO = {"yes": True, "y": True, "no": False, "n": False}


class Field(NamedTuple):
    text: str
    usual: str = ""  # what an empty answer means
    words: Sequence[str] = ()  # to complete
    note: str = ""  # said before it
    complaint: str = ""  # about the last answer


Ask = Callable[[Field], str]


class _Back(Exception):
    pass


def filled_in(questions: Callable[["Form"], None], open_log: Open, ask: Ask) -> list[str]:
    """The log's lines. To go back, the questions start again with all the answers but one."""
    answers: list[str] = []
    while True:
        form = Form(open_log, ask, answers[:-1])
        with suppress(_Back):
            questions(form)
            return canonical_lines(records_of(form.log))
        answers = form.answers


class Form:
    def __init__(self, open_log: Open, ask: Ask, given: Sequence[str]) -> None:
        self._open, self._ask, self._given = open_log, ask, list(given)
        self.answers: list[str] = []
        self._entries: dict[str, str] = {}
        # The first answers need a table to be read with, until the real one replaces it.
        self.write({"players": "players: Ann, Bob"})

    @property
    def game(self) -> Game:
        return self.log.game

    def with_lines(self, entries: Entries) -> Log:
        lines = dict(enumerate({**self._entries, **entries}.values(), 1))
        if any(map(LINE_END.search, lines.values())):
            raise CluedoError("usage", "give one line at a time")
        assistant = self._open(Source(lines).changed({}))
        if assistant.check().clash:
            raise CluedoError("usage", "that can't be true along with your earlier answers")
        return assistant.log

    def write(self, entries: Entries) -> None:
        self.log = self.with_lines(entries)
        self._entries |= entries

    def fill(self, question: Field, entries_for: Callable[[str], Entries]) -> str:
        while True:
            answer = self._given.pop(0) if self._given else self._ask(question).strip()
            if answer.lower() == "back":
                raise _Back
            try:
                if not (answer := answer or question.usual):
                    raise CluedoError("usage", "this one needs an answer")
                self.write(entries_for(answer))
            except CluedoError as error:
                question = question._replace(note="", complaint=str(error))
            else:
                self.answers.append(answer)
                return answer

    def header(self, key: str, question: Field, unless: str = "") -> None:
        self.fill(question, lambda text: {} if text.lower() == unless else {key: f"{key}: {text}"})

    def agrees(self, text: str, usual: bool = False) -> bool:
        def entries_for(answer: str) -> Entries:
            if answer.lower() not in _YES_OR_NO:
                raise CluedoError("usage", "type yes or no")
            return {}

        question = Field(f"{text} (yes, no)", "yes" if usual else "no", ["yes", "no"])
        return _YES_OR_NO[self.fill(question, entries_for).lower()]
