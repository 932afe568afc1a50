"""Reading what the player types, and leaving the terminal as it was if we are told to stop."""

import re
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app_or_none
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.utils import is_dumb_terminal

from cluedo_cli.cli.terminal import Terminal, columns, harmless, painted, pane, wrapped
from cluedo_cli.game.errors import MAX_LINE_LENGTH
from cluedo_cli.live.setup_form import Field
from cluedo_cli.log.syntax.vocabulary import fold

_KEYS = "Tab completes a name, Enter takes what is in brackets, and `back` goes back."
_ROOM_TO_TYPE = 5
_LAST_WORD = re.compile(r"[^\s,;]*$")


class NameCompleter(Completer):
    def __init__(self, words: Iterable[str]) -> None:
        self.words = list(dict.fromkeys(words))

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = _LAST_WORD.findall(document.text_before_cursor)[0]
        for word in self.words:
            if fold(word).startswith(fold(typed)):
                yield Completion(word, -len(typed))


class Keyboard:
    """Reads typed or piped lines, and raises `EOFError` when the player is done."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self.is_live = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
        self.has_screen = self.is_live and not is_dumb_terminal()
        self._session: PromptSession[str] | None = PromptSession() if self.is_live else None

    def put(self, question: Field) -> str:
        """Ask a question of the set-up."""
        for complaint in question.complaint.splitlines():
            self._terminal.tell(painted(wrapped(complaint), "red"))
        if question.note:
            keys = _KEYS if question.key == "edition" else ""
            self._terminal.show(painted(wrapped(f"{question.note} {keys}".strip()), "dim"))
        usual = f" [{question.usual}]" if question.usual else ""
        with pane(columns() - _ROOM_TO_TYPE):
            *above, last = wrapped(f"{question.text}{usual}:")
        self._terminal.show(above)
        return self.ask(f"{last} ", question.words)

    def ask(self, question: str, words: Sequence[str]) -> str:
        if self._session:
            return self._session.prompt(
                harmless(question), completer=NameCompleter(words), complete_while_typing=False
            )
        print(harmless(question), end="", flush=True)
        typed = sys.stdin.buffer.readline(8 * MAX_LINE_LENGTH) if sys.stdin else b""
        answer = typed.decode("utf-8", "replace").rstrip("\r\n")
        print(harmless(answer))
        if not typed:
            raise EOFError
        return answer


_ENDINGS = [getattr(signal, n) for n in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, n)]


@contextmanager
def ending_tidily() -> Iterator[None]:
    earlier = {number: signal.signal(number, _stop) for number in _ENDINGS}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def _stop(number: int, _: object) -> None:
    ending, app = SystemExit(128 + number), get_app_or_none()  # as shells report a signal
    if app is None or app.loop is None:
        raise ending
    # Between two of the loop's steps, so that no drawing is cut short.
    app.loop.call_soon_threadsafe(lambda: app.is_done or app.exit(exception=ending))
