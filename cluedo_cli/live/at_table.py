"""A game at a real table, where I note what everyone does."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.assistant.results.advice import Recommendation
from cluedo_cli.game.actions import Accuse
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Accusation, Event
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, current_turn
from cluedo_cli.live import editing
from cluedo_cli.live.commands import (
    Act,
    AddEvent,
    AddLine,
    Amend,
    ChooseRoom,
    Command,
    Delete,
    EndAccusation,
    Insert,
    Mend,
    SkipTurn,
    TakeAdvice,
    Undo,
)
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.log_editor import Refused
from cluedo_cli.live.outcomes import HalfTyped, Outcome, RoomChosen, Saved, Undone
from cluedo_cli.live.short_input import EDITS, QUESTIONS, lone_card_command, table_command
from cluedo_cli.live.view import Awaited, Waiting
from cluedo_cli.log.storage.files import Changes, LogFile

_UNTYPED = re.compile(r"(.* suggests )((?:[^?]+, )?)\?(?:, \?)*")
_AWAITED_AFTER = {Phase.ROLLED: Awaited.MOVE, Phase.MOVED: Awaited.SUGGESTION}


class AtTable(LiveGame):
    keywords = QUESTIONS | {"ok": False, "wrong": False, "right": False, "skip": True}
    keywords |= EDITS | {"undo": False}
    verbs = ("suggests", "passes", "shows", "nobody shows", "accuses", "has", "lacks", "reveals")

    # A file whose last suggestion waits for me, and the passes in it that nobody typed.
    _unheard: tuple[LogFile, frozenset[Seat]] | None = None

    def _waiting(self) -> Waiting:
        turn = current_turn(self.assistant.game)
        if turn.seat is None:
            return Waiting(Awaited.NOTHING)
        if turn.replier is not None:
            return Waiting(Awaited.REPLY, turn.seat, turn.replier)
        return Waiting(_AWAITED_AFTER.get(turn.phase, Awaited.TURN), turn.seat, turn.seat)

    def _command_typed(self, text: str) -> Command | None:
        if keyword := self.keyword_in(text):
            return table_command(keyword, self.editor.lines)
        if not text:
            return None
        try:
            self.editor.adding(text)
        except Refused:
            return lone_card_command(self.assistant.log, text) or AddLine(text)
        return AddLine(text)

    def _obey(self, command: Command | None) -> Outcome | None:
        match command:
            case None:
                return None
            case ChooseRoom(room):
                self.room = self.assistant.game.table.deck.names[room]
                return RoomChosen(self.room)
            case Undo():
                undone = Undone(self.editor.lines_to_undo())
                self.editor.undo()
                return undone
            case AddLine(text):
                saved = self._add(text)
            case SkipTurn(who):
                saved = self._add(editing.skipping(self.assistant.game, who))
            case _:
                refused = self.editor.refused
                seen = refused.before if refused and isinstance(command, Mend) else self.editor.file
                saved = self.editor.change(self._changes(command, self.advice), seen)
        last = current_turn(self.assistant.game).last
        if last and last.seat == self.assistant.game.me and last.line in saved.changes:
            self.room = None
        return _without_moved_lines(command, saved)

    def _rehearse(self, command: Command | None) -> Outcome | None:
        match command:
            case None:
                return None
            case ChooseRoom(room):
                return RoomChosen(self.assistant.game.table.deck.names[room])
            case Undo():
                return Undone(self.editor.lines_to_undo())
        changes = self._changes(command, self._advice_so_far)
        return _without_moved_lines(command, Saved(dict(sorted(changes.items()))))

    def _add(self, text: str) -> Saved:
        before = self.editor.snapshot.assistant
        saved = self.editor.append(lambda: self._changes(AddLine(text), self.advice))
        game = self.assistant.game
        waits_for_me = game.me is not None and current_turn(game).replier == game.me
        if before and waits_for_me and min(saved.changes) > before.log.source.last:
            with suppress(CluedoError):
                self._unheard = self.editor.file, editing.unheard_passes(before.log, text)
        return saved

    def _changes(self, command: Command, advice: Callable[[], Recommendation]) -> Changes:
        """What a command would do to the file's lines."""
        log, game = self.assistant.log, self.assistant.game
        match command:
            case AddLine(text):
                return self._without_unheard_passes(self.editor.adding(text, tidy=True))
            case SkipTurn(who):
                return self._changes(AddLine(editing.skipping(game, who)), advice)
            case AddEvent(event):
                return self._noting(event)
            case Act(action):
                return self._noting(editing.event_of(game, action))
            case TakeAdvice():
                return self._noting(editing.event_of(game, advice().advice.action))
            case EndAccusation(right):
                accusation = advice().advice.action
                if not isinstance(accusation, Accuse) or game.me is None:
                    raise CluedoError("usage", "No accusation is advised, so write it out in full.")
                return self._noting(Accusation(0, game.me, accusation.trio, right))
            case Insert(line, text):
                line = editing.place_of_missed(log, text) if line is None else line
                return editing.inserting(log, self.editor.file, self._existing(line), text)
            case Amend(line, text) if self.editor.snapshot.assistant:
                return editing.amending(log, self._existing(line), text)
            case Amend(line, text):  # the file can't be read as it is
                return {self._existing(line): text}
            case Delete(line):
                return {self._existing(line): None}
            case Mend(number):
                return self._mending(number)
        raise CluedoError("usage", "That is only for practice.")

    def _existing(self, line: int) -> int:
        if line not in self.editor.lines:
            raise CluedoError("usage", "Give the number of a line. `log` lists them.")
        return line

    def _noting(self, event: Event) -> Changes:
        changes = editing.noting(self.assistant.log, self.editor.file.next_line, event)
        return self._without_unheard_passes(changes)

    def _without_unheard_passes(self, changes: Changes) -> Changes:
        if self._unheard is None or self._unheard[0] is not self.editor.file:
            return changes
        return editing.without_passes(self.assistant.log, changes, self._unheard[1])

    def _mending(self, number: int) -> Changes:
        refusal = self.editor.refused
        if refusal is None or not isinstance(refusal.error, Clash):
            raise CluedoError("usage", "There is no clash to mend.")
        diagnosis = refusal.error.diagnosis
        if not 0 < number <= len(diagnosis.repairs) or None in refusal.changes.values():
            raise CluedoError("usage", "There is no such repair. Use `edit N LINE`.")
        repair = editing.mending(diagnosis.log, diagnosis.repairs[number - 1].changes)
        return {**refusal.changes, **repair}

    def _half_typed(self, text: str) -> HalfTyped | None:
        """Try the text with a `?` for each card that it lacks."""
        settled, _, last = text.rpartition(" ")
        suspects = self.assistant.game.table.deck.suspects
        # One letter may yet become any name, and it is more often a suspect's than their player's.
        if sum(name.lower().startswith(text.lower()) for name in suspects) > 1:
            starts = [settled]
        else:
            starts = [text, settled] if len(last) == 1 else [text]
        for start in starts:
            for missing in (1, 2, 3):
                with suppress(Refused, CluedoError):
                    changes = self.editor.adding(start + " ?" * missing, tidy=True)
                    if begun := _UNTYPED.fullmatch(changes[min(changes)] or ""):
                        return HalfTyped(f"{begun[1]}{begun[2]}...")
        return None


def _without_moved_lines(command: Command, saved: Saved) -> Saved:
    """An insertion rewrites all the lines below it, which is no news to the player."""
    if not isinstance(command, Insert):
        return saved
    line = min(saved.changes)
    return replace(saved, changes={line: saved.changes[line]})
