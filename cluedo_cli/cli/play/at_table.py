"""A sitting at a real table, where I note what everyone does."""

from collections.abc import Callable
from functools import partial

from cluedo_cli.assistant.brevity import jot, so_far
from cluedo_cli.assistant.notebook import Notebook
from cluedo_cli.assistant.results.saved import Saved
from cluedo_cli.cli.play.help import AT_THE_TABLE
from cluedo_cli.cli.play.sitting import Order, Response, Sitting
from cluedo_cli.cli.terminal import Styled
from cluedo_cli.game.errors import CluedoError

Change = Callable[[Notebook, str], Saved]


def _number(text: str) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 9 else 0


def _edit(notebook: Notebook, rest: str) -> Saved:
    number, _, text = rest.partition(" ")
    if not text.strip():
        was = notebook.lines.get(_number(number))
        usage = "Give the number of a line, and then its new text."
        raise CluedoError("usage", f"Type the new text for: {was}" if was else usage)
    return notebook.edit(_number(number), text.strip())


def _insert(notebook: Notebook, rest: str) -> Saved:
    first, _, more = rest.partition(" ")
    line, text = (_number(first), more.strip()) if first.isdigit() else (None, rest)
    if not text:
        raise CluedoError("usage", "Give the turn that was missed, as in `insert cy pl ro li d`.")
    return notebook.insert(line, text)


_ALONE: dict[str, Change] = {
    "ok": lambda notebook, _: notebook.take_advice(),
    "wrong": lambda notebook, _: notebook.accused(False),
    "right": lambda notebook, _: notebook.accused(True),
}
_WITH_MORE: dict[str, Change] = {
    "skip": Notebook.skip,
    "insert": _insert,
    "edit": _edit,
    "delete": lambda notebook, number: notebook.edit(_number(number), None),
    "mend": lambda notebook, number: notebook.mend(_number(number or "1")),
}
_CHANGES = _ALONE | _WITH_MORE


class AtTable(Sitting):
    help = AT_THE_TABLE
    way_to_mend = "with `edit N LINE` or `delete N`"
    verbs = ("suggests", "passes", "shows", "nobody shows", "accuses", "has", "lacks", "reveals")

    def __init__(self, notebook: Notebook) -> None:
        super().__init__(notebook)
        self.orders |= {
            word: Order("", partial(self._change, change), word in _WITH_MORE)
            for word, change in _CHANGES.items()
        }
        self.orders["undo"] = Order("", self._undo)

    def _change(self, change: Change, rest: str) -> Response:
        return _echo(change(self.notebook, rest))

    def _line(self, text: str) -> Response:
        if not text:
            return Response()
        if saved := jot(self.notebook, text):
            return _echo(saved)
        return Response([Styled(f"The advice is for this room: {self.notebook.room}.")], None, True)

    def _undo(self, _: str) -> Response:
        gone = list(self.notebook.undo().items())[:2]
        notes = [Styled(f"Undid line {line}: {text}", "yellow") for line, text in gone]
        return Response(notes or [Styled("Undid the last change.", "yellow")], has_changed=True)

    def _rehearse(self, text: str) -> Styled:
        rehearsal, (order, rest) = self.notebook.rehearsal(), self._order_in(text)
        word = text.split()[0].lower()
        if order and word == "undo":
            return Styled(
                f"Enter undoes: {next(iter(rehearsal.undo().values()), 'the last change')}"
            )
        saved = _CHANGES[word](rehearsal, rest) if order else jot(rehearsal, text)
        if saved is None:
            return Styled(f"Enter advises for this room: {rehearsal.room}.")
        line, new = min(saved.changes.items())
        if new is None:
            return Styled(f"Enter deletes: {rehearsal.lines[line]}")
        is_earlier = order and word in ("edit", "insert", "mend")
        return Styled(f"Enter saves{f' line {line}' if is_earlier else ''}: {new}", "cyan")

    def _unfinished(self, text: str) -> str | None:
        begun = so_far(self.notebook, text.lstrip())
        return f"So far: {begun}" if begun else super()._unfinished(text)


def _echo(saved: Saved) -> Response:
    notes = [
        Styled(f"Saved line {line}: {text}" if text else f"Deleted line {line}.", "green")
        for line, text in saved.changes.items()
    ]
    return Response(notes, has_changed=True)
