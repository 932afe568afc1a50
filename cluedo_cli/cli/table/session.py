"""One sitting at the table: each thing typed, to a change in the log or an answer."""

from collections.abc import Callable
from dataclasses import replace

from cluedo_cli.cli.inquiry import Clash, Inquiry
from cluedo_cli.cli.keeper import Change, Refused, adding, change_log, checked, noting
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.reports.advice import advice_report, adviser_of, path_of
from cluedo_cli.cli.reports.board_map import board_map
from cluedo_cli.cli.reports.explanation import explanation_report
from cluedo_cli.cli.reports.failure import failure_text
from cluedo_cli.cli.reports.report import warning_lines
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.table.screen import help_text, prompt_of, state_text
from cluedo_cli.game.actions import Accuse, Pass, RollDice, Show, Suggest, TakePassage, Walk
from cluedo_cli.game.board import NOWHERE
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.events import Accusation, Event, Move, Passed, Showed, Suggestion
from cluedo_cli.game.turns import current_turn
from cluedo_cli.log.keeping import Changes, KeptLog, locked, save
from cluedo_cli.log.source import numbered

_VERBS = ("suggests", "passes", "shows", "nobody shows", "accuses", "has", "lacks", "reveals")


class Session:
    def __init__(self, run: Run, path: str, kept: KeptLog) -> None:
        self._run, self._path, self._terminal = run, path, run.terminal
        self._history: list[Change] = []
        self._refused: Refused | None = None
        self._warned: set[Remark] = set()
        self._alone: dict[str, Callable[[], None]] = {
            "ok": self._as_advised,
            "wrong": lambda: self._accused(False),
            "right": lambda: self._accused(True),
            "undo": self._undo,
            "notes": lambda: self._show(self.inquiry, None),
            "advise": lambda: self._terminal.show(advice_report(self.inquiry).text()),
            "board": self._board,
            "log": self._list,
            "help": lambda: self._terminal.show(help_text()),
        }
        self._with_more: dict[str, Callable[[str], None]] = {
            "why": self._why,
            "if": self._what_if,
            "mend": self._mend,
            "edit": self._edit,
            "delete": lambda number: self._replace(number, None),
        }
        self._kept = kept
        self._take(checked(run, kept, {}).inquiry, None)

    @property
    def prompt(self) -> str:
        return prompt_of(self.inquiry.game)

    @property
    def words(self) -> list[str]:
        table = self.inquiry.game.table
        return [*table.players, *table.deck.names, *_VERBS, *self._alone, *self._with_more, "quit"]

    def enter(self, text: str) -> None:
        word, _, rest = text.strip().partition(" ")
        word = word.lower()
        is_name = word in map(str.lower, self.inquiry.game.table.players) and rest
        try:
            if word in self._alone and not rest:
                self._alone[word]()
            elif word in self._with_more and not is_name:
                self._with_more[word](rest.strip())
            elif word:
                self._change(lambda kept: adding(self._run, kept, text.strip(), canonical=True))
        except Refused as refusal:
            self._terminal.show(failure_text(refusal.error, self._path, refusal.lines))
            can_mend = isinstance(refusal.error, Clash) and word != "if"
            way_on = (
                "Retype it, or type `mend N`." if can_mend else "Type `help` for the shorthand."
            )
            self._terminal.show([f"Not saved. {way_on}"])
        except CluedoError as error:
            self._terminal.show(str(error).splitlines())

    def _change(self, changes_for: Callable[[KeptLog], Changes]) -> None:
        try:
            change = change_log(self._run, self._path, changes_for)
        except Refused as refusal:
            self._refused = refusal
            raise
        if change.before.data != self._kept.data:
            self._history.clear()  # going back further would lose what was added from outside
        self._history.append(change)
        self._kept, self._refused = change.after, None
        self._take(change.inquiry, self._player.known)
        for line, text in sorted(change.changes.items()):
            self._terminal.show([f"Saved line {line}: {text}" if text else f"Deleted line {line}."])

    def _take(self, inquiry: Inquiry, before: Certainties | None) -> None:
        self.inquiry = inquiry
        with progress("Thinking"):
            self._player = adviser_of(inquiry)
        self._terminal.show(state_text(inquiry, self._player, before))
        fresh = [warning for warning in inquiry.warnings if warning not in self._warned]
        self._terminal.show(warning_lines(self._path, fresh))
        self._warned.update(fresh)

    def _show(self, inquiry: Inquiry, before: Certainties | None) -> None:
        self._terminal.show(state_text(inquiry, adviser_of(inquiry), before))

    def _as_advised(self) -> None:
        game = self.inquiry.game
        match self._player.advice().action, game.me, current_turn(game).last:
            case Suggest(trio), int(me), _:
                self._note(Suggestion(0, me, trio))
            case Walk(path), int(me), _:
                self._note(Move(0, me, path[-1] if path else NOWHERE))
            case TakePassage(), int(me), _:
                self._note(Move(0, me, None))
            case Show(card), int(me), Suggestion() as last:
                self._note(replace(last, replies=(*last.replies, Showed(me, card))))
            case Pass(), int(me), Suggestion() as last:
                self._note(replace(last, replies=(*last.replies, Passed(me))))
            case RollDice(), _, _:
                raise CluedoError("usage", "Type the number that you rolled.")
            case Accuse(), _, _:
                raise CluedoError("usage", "Type `wrong` or `right`.")
            case _:
                raise CluedoError("usage", "No move is advised just now.")

    def _accused(self, right: bool) -> None:
        action, me = self._player.advice().action, self.inquiry.game.me
        if not isinstance(action, Accuse) or me is None:
            raise CluedoError("usage", "No accusation is advised, so write it out in full.")
        self._note(Accusation(0, me, action.trio, right))

    def _note(self, event: Event) -> None:
        self._change(lambda kept: noting(self.inquiry.log, self._unchanged(kept), event))

    def _unchanged(self, kept: KeptLog, expected: KeptLog | None = None) -> KeptLog:
        """For changes that were worked out from what we last saw of the file."""
        if kept.data != (expected or self._kept).data:
            self._take(checked(self._run, kept, {}).inquiry, None)
            self._kept = kept
            self._history.clear()
            raise CluedoError("usage", "The file was changed from outside, so look again first.")
        return kept

    def _undo(self) -> None:
        with locked(self._path) as kept:
            self._unchanged(kept)
            if self._history:
                earlier = self._history[-1].before
            elif events := self.inquiry.game.events:  # from an earlier sitting
                earlier = kept.changed(dict.fromkeys(self.inquiry.log.whole([events[-1].line])))
            else:
                raise CluedoError("usage", "There is nothing to undo.")
            inquiry = checked(self._run, earlier, {}).inquiry
            save(self._path, earlier)
        del self._history[-1:]
        self._kept = earlier
        self._take(inquiry, None)
        gone = numbered(kept.text).items() - numbered(earlier.text).items()
        self._terminal.show(f"Undid line {line}: {text}" for line, text in sorted(gone)[:2])

    def _mend(self, number: str) -> None:
        refusal = self._refused
        if refusal is None or not isinstance(refusal.error, Clash):
            raise CluedoError("usage", "There is no clash to mend.")
        repairs = enumerate(refusal.error.diagnosis.repairs, 1)
        repair = next((repair for at, repair in repairs if str(at) == (number or "1")), None)
        if repair is None or None in refusal.changes.values():
            raise CluedoError("usage", "There is no such repair. Use `edit N LINE`.")
        mends: Changes = {**dict.fromkeys(repair.also_delete), repair.line: repair.text}

        def changes_for(kept: KeptLog) -> Changes:
            self._unchanged(kept, refusal.before)
            return {**refusal.changes, **mends}

        self._change(changes_for)

    def _edit(self, rest: str) -> None:
        number, _, text = rest.partition(" ")
        if not text:
            raise CluedoError("usage", "Give the number of a line, and then its new text.")
        self._replace(number, text.strip())

    def _replace(self, number: str, text: str | None) -> None:
        line = next((n for n in self.inquiry.log.lines if str(n) == number), None)
        if line is None:
            raise CluedoError("usage", "Give the number of a line. `log` lists them.")

        def changes_for(kept: KeptLog) -> Changes:
            self._unchanged(kept)
            return {line: text}

        self._change(changes_for)

    def _what_if(self, text: str) -> None:
        changes = adding(self._run, self._kept, text, canonical=True)
        self._show(checked(self._run, self._kept, changes).inquiry, self._player.known)
        self._terminal.show(["That was a what-if, and nothing is saved."])

    def _why(self, rest: str) -> None:
        if self.inquiry.evidence.doubted:
            raise CluedoError("usage", "A proof needs a log with no slip in it.")
        card, _, holder = rest.partition(",")
        self._terminal.show(explanation_report(self.inquiry, card, holder.strip() or None).text())

    def _board(self) -> None:
        if self.inquiry.game.board is None:
            raise CluedoError("usage", "This log has no board. To use one, type `board: classic`.")
        self._terminal.show(board_map(self.inquiry.game, path_of(self._player.advice().action)))

    def _list(self) -> None:
        self._terminal.show(f"{n:4}  {text}" for n, text in self.inquiry.log.lines.items())
