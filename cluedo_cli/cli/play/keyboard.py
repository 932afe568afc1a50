"""Reading what the player types, with completion on a terminal."""

import re
import sys
from collections.abc import Iterable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from cluedo_cli.cli.terminal import harmless
from cluedo_cli.game.errors import MAX_LINE_LENGTH
from cluedo_cli.log.syntax.vocabulary import fold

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
    """Raises `EOFError` when the player is done. Piped lines are read as if typed."""

    def __init__(self) -> None:
        on_terminal = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
        self._session: PromptSession[str] | None = PromptSession() if on_terminal else None

    def ask(self, question: str, words: list[str]) -> str:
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
