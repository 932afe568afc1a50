"""The line prompt: each thing typed, to a change in the notebook or an answer."""

from collections.abc import Callable

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.assistant.notebook import Notebook, Refused
from cluedo_cli.assistant.results.saved import Saved
from cluedo_cli.cli.play.state import help_text, prompt_of, state_text
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.terminal import Terminal
from cluedo_cli.cli.text.advice import advice_text
from cluedo_cli.cli.text.board_map import board_map
from cluedo_cli.cli.text.explanation import explanation_text
from cluedo_cli.cli.text.failure import failure_text, warning_lines
from cluedo_cli.game.errors import CluedoError, Remark

_VERBS = ("suggests", "passes", "shows", "nobody shows", "accuses", "has", "lacks", "reveals")


class Prompt:
    def __init__(self, terminal: Terminal, notebook: Notebook) -> None:
        self._terminal, self._notebook = terminal, notebook
        self._warned: set[Remark] = set()
        self._alone: dict[str, Callable[[], None]] = {
            "ok": lambda: self._change(notebook.take_advice),
            "wrong": lambda: self._change(lambda: notebook.accused(False)),
            "right": lambda: self._change(lambda: notebook.accused(True)),
            "undo": self._undo,
            "notes": lambda: self._show(notebook.assistant),
            "advise": lambda: terminal.show(advice_text(notebook.assistant.advise())),
            "board": self._board,
            "log": self._list,
            "help": lambda: terminal.show(help_text()),
        }
        self._with_more: dict[str, Callable[[str], None]] = {
            "why": self._why,
            "if": self._what_if,
            "mend": lambda number: self._change(lambda: notebook.mend(_number(number or "1"))),
            "edit": self._edit,
            "delete": lambda number: self._change(lambda: notebook.edit(_number(number), None)),
        }
        self._show(notebook.assistant)

    @property
    def question(self) -> str:
        return prompt_of(self._notebook.assistant.game)

    @property
    def words(self) -> list[str]:
        table = self._notebook.assistant.game.table
        return [*table.players, *table.deck.names, *_VERBS, *self._alone, *self._with_more, "quit"]

    def enter(self, text: str) -> None:
        word, _, rest = text.strip().partition(" ")
        word = word.lower()
        is_name = word in map(str.lower, self._notebook.assistant.game.table.players) and rest
        try:
            if word in self._alone and not rest:
                self._alone[word]()
            elif word in self._with_more and not is_name:
                self._with_more[word](rest.strip())
            elif word:
                self._change(lambda: self._notebook.add(text.strip(), tidy=True))
        except Refused as refusal:
            self._terminal.show(failure_text(refusal.error, self._notebook.path, refusal.lines))
            can_mend = isinstance(refusal.error, Clash) and word != "if"
            way_on = (
                "Retype it, or type `mend N`." if can_mend else "Type `help` for the shorthand."
            )
            self._terminal.show([f"Not saved. {way_on}"])
        except CluedoError as error:
            self._terminal.show(str(error).splitlines())

    def _change(self, change: Callable[[], Saved]) -> None:
        before = self._notebook.assistant
        saved = change()
        self._show(self._notebook.assistant, before)
        for line, text in saved.changes.items():
            self._terminal.show([f"Saved line {line}: {text}" if text else f"Deleted line {line}."])

    def _show(self, assistant: Assistant, before: Assistant | None = None) -> None:
        with progress("Thinking"):
            advice = assistant.advise()
        self._terminal.show(state_text(advice, before.odds().odds.known if before else None))
        fresh = [warning for warning in advice.warnings if warning not in self._warned]
        self._terminal.show(warning_lines(self._notebook.path, fresh))
        self._warned.update(fresh)

    def _undo(self) -> None:
        gone = self._notebook.undo()
        self._show(self._notebook.assistant)
        self._terminal.show(f"Undid line {line}: {text}" for line, text in list(gone.items())[:2])

    def _edit(self, rest: str) -> None:
        number, _, text = rest.partition(" ")
        if not text:
            raise CluedoError("usage", "Give the number of a line, and then its new text.")
        self._change(lambda: self._notebook.edit(_number(number), text.strip()))

    def _what_if(self, text: str) -> None:
        self._show(self._notebook.what_if(text), self._notebook.assistant)
        self._terminal.show(["That was a what-if, and nothing is saved."])

    def _why(self, rest: str) -> None:
        card, _, holder = rest.partition(",")
        self._terminal.show(
            explanation_text(self._notebook.assistant.explain(card, holder.strip() or None))
        )

    def _board(self) -> None:
        assistant = self._notebook.assistant
        self._terminal.show(board_map(assistant.game, assistant.advise().path))

    def _list(self) -> None:
        self._terminal.show(
            f"{n:4}  {text}" for n, text in self._notebook.assistant.log.lines.items()
        )


def _number(text: str) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 9 else 0
