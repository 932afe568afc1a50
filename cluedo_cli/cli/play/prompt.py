"""The line prompt, for pipes, dumb terminals and `--plain`."""

from collections.abc import Iterator

from cluedo_cli.cli.play.input_line import offer_keys, problem_notes, prompt_of
from cluedo_cli.cli.play.keyboard import Keyboard
from cluedo_cli.cli.play.own_notes import own_notes_text
from cluedo_cli.cli.play.pages import notepad_text, recent_text, summary_text
from cluedo_cli.cli.play.practice_task import task_of
from cluedo_cli.cli.play.responses import Responder, Response, exit_in
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.terminal import Line, Terminal, wrapped
from cluedo_cli.cli.text.advice import action_text, threat_lines
from cluedo_cli.cli.text.errors import warning_lines
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.view import View


class Prompt:
    def __init__(self, terminal: Terminal, game: LiveGame, is_live: bool = False) -> None:
        """A bare number takes an offer only if a person `is_live` there to have seen it."""
        self._terminal, self._game, self._responder = terminal, game, Responder(game)
        self._is_live = is_live
        self._to_accept = "Type {} to accept." if is_live else "`accept N` accepts one."
        self._revision = -1  # of the last view that was printed
        self._show(self._responder.opening())

    def run(self, keyboard: Keyboard) -> str:
        """Take lines until one says to leave, and give that: `QUIT` or `NEW`."""
        while True:
            text = keyboard.ask(f"{prompt_of(self._game.view)}> ", self._responder.words)
            if leaving := exit_in(text):
                return leaving
            is_offer = self._is_live and text.strip() in offer_keys(self._game.view)
            self.enter(f"accept {text}" if is_offer else text)

    def enter(self, text: str) -> None:
        if outside := self._responder.refresh():
            self._show(outside)
        with progress("Thinking", color=self._terminal.color):
            response = self._responder.enter(text)
        self._show(response)

    def _show(self, response: Response) -> None:
        view = response.view
        with progress("Thinking", color=self._terminal.color):
            try:
                state = list(self._state(view)) if view.revision != self._revision else []
            except CluedoError as error:
                state, response = [], self._responder.failure(error)
            page = list(response.page()) if response.page else []
        self._revision = view.revision
        problem = problem_notes(view, self._to_accept, "`drop` drops it.")
        notes: list[Line] = [[note] for note in (*response.notes, *problem)]
        self._terminal.show([*state, *page, *notes])

    def _state(self, view: View) -> Iterator[Line]:
        if view.shows_notepad:
            yield from (*notepad_text(view.odds), "")
            yield from summary_text(view.game, view.odds, view.news if view.revision else None)
        if view.own_notes:
            yield from own_notes_text(view.own_notes)
        if view.practice:
            yield from recent_text(view.game, view.practice.recent)
        if view.shows_advice:
            yield from self._advice(view)
        if view.practice:
            yield from wrapped(task_of(view))
        yield from warning_lines(self._game.editor.path, view.warnings)

    def _advice(self, view: View) -> Iterator[Line]:
        found = self._game.advice()
        if found.action.kind != "wait":
            yield from action_text(found)
        elif view.practice:
            yield "End your turn."
        else:
            yield from wrapped(found.action.reason)
            if coming := found.next_suggestion_text("Your next suggestion, as things stand:"):
                yield from wrapped(coming)
        yield from threat_lines(found.threat)
