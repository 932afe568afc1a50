"""The line prompt, for pipes, dumb terminals and `--plain`."""

from collections.abc import Iterator

from cluedo_cli.assistant.notebook import Notebook
from cluedo_cli.assistant.practice import rivals_in
from cluedo_cli.cli.play.at_table import AtTable
from cluedo_cli.cli.play.keyboard import Keyboard
from cluedo_cli.cli.play.pages import notepad_text, recent_text, summary_text
from cluedo_cli.cli.play.practising import Practising
from cluedo_cli.cli.play.sitting import Response, Sitting, way_out
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.terminal import Line, Terminal, wrapped
from cluedo_cli.cli.text.advice import action_text
from cluedo_cli.cli.text.errors import warning_lines
from cluedo_cli.game.errors import CluedoError


def sitting_for(notebook: Notebook) -> Sitting:
    return Practising(notebook) if rivals_in(notebook.assistant.log) else AtTable(notebook)


class Prompt:
    def __init__(self, terminal: Terminal, notebook: Notebook) -> None:
        self._terminal, self._sitting = terminal, sitting_for(notebook)
        self._show(self._sitting.opening(), with_news=False)

    def run(self, keyboard: Keyboard) -> str:
        """Gives the way out that was taken."""
        sitting = self._sitting
        while not (leaving := way_out(text := keyboard.ask(sitting.question, sitting.words))):
            self.enter(text)
        return leaving

    def enter(self, text: str) -> None:
        if outside := self._sitting.catch_up():
            self._show(outside)
        self._show(self._sitting.enter(text))

    def _show(self, response: Response, with_news: bool = True) -> None:
        with progress("Thinking", color=self._terminal.color):
            try:
                state = list(self._state(with_news)) if response.has_changed else []
            except CluedoError as error:
                state, response = [], self._sitting.failure(error)
            page = list(response.page()) if response.page else []
        notes: list[Line] = [[note] for note in response.notes]
        self._terminal.show([*state, *page, *notes])

    def _state(self, with_news: bool) -> Iterator[Line]:
        sitting, assistant = self._sitting, self._sitting.notebook.assistant
        chances = assistant.odds()
        if sitting.shows_notepad:
            yield from (*notepad_text(chances.arrays), "")
            yield from summary_text(
                assistant.game, chances.arrays, sitting.news() if with_news else None
            )
        yield from recent_text(assistant.game, sitting.recent)
        if sitting.shows_advice:
            yield from self._advice()
        yield from wrapped(sitting.task) if sitting.task else ()
        yield from warning_lines(sitting.notebook.path, sitting.fresh(chances.warnings))

    def _advice(self) -> Iterator[Line]:
        found = self._sitting.notebook.advice()
        if found.action.kind != "wait":
            yield from action_text(found)
        elif self._sitting.task:
            yield "End your turn."
        else:
            yield from wrapped(found.action.reason)
            if found.next_suggestion:
                cards = ", ".join(found.next_suggestion)
                yield from wrapped(f"Your next suggestion, as things stand: {cards}")
