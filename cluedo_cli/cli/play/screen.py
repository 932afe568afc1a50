"""The full screen: its keys, its mouse and its drawing."""

import asyncio
import os
from functools import lru_cache, partial
from typing import Any

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import DynamicCompleter
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, Dimension, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import ColorDepth

from cluedo_cli.cli.play.canvas import Canvas
from cluedo_cli.cli.play.input_line import offer_keys, preview, problem_notes, prompt_of
from cluedo_cli.cli.play.keyboard import NameCompleter
from cluedo_cli.cli.play.layout import screen_lines
from cluedo_cli.cli.play.responses import QUIT, Responder
from cluedo_cli.cli.play.worker import Worker
from cluedo_cli.cli.terminal import Line, Styled, Terminal, clipped, harmless
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.log.lines import LINE_END
from cluedo_cli.log.unsettled import entry_in

# Most lines are answered within this many seconds, and waiting for them spares one drawing.
_A_MOMENT = 0.08
_TO_FINISH = 3.0  # for lines that were entered before a Ctrl-C
_ESCAPE_WAIT = 0.05  # to tell Esc from the start of an arrow key


class Screen:
    def __init__(self, terminal: Terminal, game: LiveGame) -> None:
        responder = Responder(game, is_on_screen=True)
        self._input = Buffer(
            multiline=False, completer=DynamicCompleter(lambda: NameCompleter(responder.words))
        )
        entry = BufferControl(self._input, [BeforeInput(self._question, "bold")])
        canvas = Window(Canvas(self._draw, self._click, self._scroll), height=Dimension())
        is_plain = terminal.color == "never" or (terminal.color == "auto" and os.getenv("NO_COLOR"))
        self._app: Application[str] = Application(
            Layout(HSplit([canvas, Window(entry, height=1)]), entry),
            key_bindings=self._keys(),
            full_screen=True,
            mouse_support=True,
            color_depth=ColorDepth.MONOCHROME if is_plain else ColorDepth.ANSI_COLORS_ONLY,
            max_render_postpone_time=None,
            after_render=lambda _: self._worker.drawn(),
        )
        self._offer_keys: list[str] = []  # of the offers that have been drawn
        self._app.ttimeoutlen = _ESCAPE_WAIT
        self._worker = Worker(responder, self._app.invalidate, self._finish)
        self._in_full = responder.in_full
        self._preview = lru_cache(maxsize=1)(lambda text, _: preview(game, text))

    def run(self) -> str:
        """Take keys until told to leave, and give how: `QUIT` or `NEW`."""
        try:
            return self._app.run(self._start, set_exception_handler=False)
        finally:
            self._worker.wait(_TO_FINISH)

    def _start(self) -> None:
        def fail(_: object, context: dict[str, Any]) -> None:
            self._finish(context.get("exception") or RuntimeError(context["message"]))

        asyncio.get_running_loop().set_exception_handler(fail)
        self._worker.start()

    def _finish(self, outcome: str | BaseException) -> None:
        def leave() -> None:
            if self._app.is_done or not self._app.is_running:
                return
            if isinstance(outcome, str):
                self._app.exit(result=outcome)
            else:
                self._app.exit(exception=outcome)

        if loop := self._app.loop:
            loop.call_soon_threadsafe(leave)

    def _question(self) -> str:
        """The prompt, cut short if a long name would leave no room to type."""
        question = harmless(prompt_of(self._worker.showing.view))
        return f"{clipped(question, max(self._app.output.get_size().columns // 2, 2))}> "

    def _draw(self, columns: int, rows: int) -> list[Line]:
        showing = self._worker.showing
        if self._worker.is_busy:
            showing = showing._replace(notes=(Styled("Working...", "dim"),))
        elif self._input.text.strip():
            text = self._in_full(self._input.text)
            state = showing.view.revision, showing.outlook is None
            showing = showing._replace(notes=(self._preview(text, state),))
        self._offer_keys = [] if self._worker.is_busy or showing.pager else offer_keys(showing.view)
        if not showing.pager:
            problem = problem_notes(showing.view, "Press {} to accept.", "Esc drops it.")
            showing = showing._replace(notes=(*problem, *showing.notes))
        return screen_lines(showing, columns, rows)

    def _click(self, keys: str) -> None:
        if keys == "help" and not self._input.text:
            self._enter(keys)
            return
        before = self._input.document.text_before_cursor
        self._input.insert_text(f" {keys} " if before[-1:].strip() else f"{keys} ")

    def _scroll(self, lines: int) -> None:
        if pager := self._worker.showing.pager:
            pager.scroll(lines)

    def _enter(self, text: str) -> None:
        self._offer_keys = []
        self._worker.enter(text)
        self._worker.wait(_A_MOMENT)

    def _submit(self) -> None:
        text, pager = self._input.text, self._worker.showing.pager
        self._input.reset(append_to_history=True)
        view = self._worker.showing.view
        if text.strip().lower() == "edit" and view.game.events and not view.practice:
            last = view.lines.get(view.game.events[-1].line, "")
            self._input.insert_text(f"edit {entry_in(last) or last}")
        elif text.strip() or not pager or self._worker.is_busy:
            self._enter(text)
        elif not pager.turn():
            self._worker.close_page()

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        def turn(event: KeyPressEvent) -> None:
            if pager := self._worker.showing.pager:
                pager.turn(-1 if event.key_sequence[0].key == "pageup" else 1)

        def paste(event: KeyPressEvent) -> None:
            *whole, rest = LINE_END.split(event.data)
            for line in whole:
                self._input.insert_text(line)
                if self._input.text.strip():
                    self._submit()
            self._input.insert_text(rest)

        def is_offer(key: str) -> bool:
            return key in self._offer_keys and not self._input.text

        def accept(event: KeyPressEvent) -> None:
            self._enter(f"accept {event.data}")

        def escape(_: KeyPressEvent) -> None:
            showing = self._worker.showing
            if showing.pager:
                self._worker.close_page()
            elif showing.view.unsettled:
                self._enter("drop")

        def interrupt(_: KeyPressEvent) -> None:
            if self._input.text:
                self._input.reset()
            else:
                self._finish(KeyboardInterrupt())

        keys.add("enter")(lambda _: self._submit())
        keys.add("escape", eager=True)(escape)
        for key in "123":
            keys.add(key, filter=Condition(partial(is_offer, key)))(accept)
        keys.add("pageup")(turn)
        keys.add("pagedown")(turn)
        keys.add("<bracketed-paste>")(paste)
        keys.add("c-c")(interrupt)
        keys.add("<sigint>")(lambda _: self._finish(KeyboardInterrupt()))
        keys.add("c-d", filter=Condition(lambda: not self._input.text))(lambda _: self._enter(QUIT))
        keys.add("c-z")(lambda _: self._app.suspend_to_background())
        keys.add("c-l")(lambda _: self._app.renderer.clear())
        return keys
