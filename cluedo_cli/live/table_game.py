"""A game at a real table, where I note what everyone does."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.assistant.results.advice import Recommendation
from cluedo_cli.game.actions import Accuse
from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Accusation, Event, Suggestion
from cluedo_cli.game.replies import noted_replies
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, current_turn
from cluedo_cli.live import line_changes
from cluedo_cli.live.backlog import Backlog, last_play_line
from cluedo_cli.live.choices import table_choices
from cluedo_cli.live.commands import (
    AcceptOffer,
    Act,
    AddEvent,
    AddLine,
    Amend,
    AmendEvents,
    AmendSetup,
    ChooseRoom,
    Command,
    Delete,
    DropLine,
    EndAccusation,
    InsertLine,
    Mend,
    Redo,
    SkipTurn,
    TakeAdvice,
    Undo,
)
from cluedo_cli.live.corrections import (
    correction_in,
    is_a_correction,
    late_show,
    names_a_player,
    unasked_command,
)
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.log_editor import LogEditor, Refused
from cluedo_cli.live.outcomes import (
    Dropped,
    HalfTyped,
    Held,
    Outcome,
    Redone,
    RoomChosen,
    Saved,
    Undone,
)
from cluedo_cli.live.short_input import EDITS, QUESTIONS, lone_card_command, table_command
from cluedo_cli.live.view import Awaited, View, Waiting
from cluedo_cli.log.records import typed_text
from cluedo_cli.log.storage.files import Changes, LogFile
from cluedo_cli.mend.guess.offers import Offer

_UNTYPED = re.compile(r"(.* suggests )((?:[^?]+, )?)\?(?:, \?)*")
_AWAITED_AFTER = {Phase.ROLLED: Awaited.MOVE, Phase.MOVED: Awaited.SUGGESTION}


class TableGame(LiveGame):
    keywords = QUESTIONS | {"ok": False, "wrong": False, "right": False, "skip": True}
    keywords |= EDITS | {
        "undo": False,
        "redo": False,
        "accuse": True,
        "accept": True,
        "drop": False,
        "review": False,
    }
    verbs = ("suggests", "passes", "shows", "nobody shows", "accuses", "has", "lacks", "reveals")

    def __init__(self, editor: LogEditor) -> None:
        self._backlog = Backlog()
        # A file whose last suggestion waits for me, and the passes in it that nobody typed.
        self._unheard: tuple[LogFile, frozenset[Seat]] | None = None
        super().__init__(editor)

    def _completed(self, view: View) -> View:
        refusal = self.editor.refused
        is_current = refusal is not None and refusal.before.data == self.editor.file.data
        return view._replace(
            choices=table_choices(view.game),
            room=self.room,
            unsaved=self._backlog.lines,
            offers=self._offers(),
            clash=refusal.error
            if refusal and is_current and isinstance(refusal.error, Clash)
            else None,
        )

    def _name_of(self, room: Card | None) -> str | None:
        return None if room is None else self.assistant.game.table.deck.names[room]

    def _offers(self) -> list[Offer]:
        """None are made for a clash that has repairs, or while the file is spoilt from outside."""
        if self.editor.snapshot.assistant is None or self._is_clash_in_hand():
            return []
        return self._backlog.offers(self.assistant.log, self.editor.file.next_line)

    def _is_clash_in_hand(self) -> bool:
        refusal, unsaved = self.editor.refused, self._backlog.lines
        is_in_hand = bool(refusal and unsaved and refusal.error is unsaved[0].error)
        return is_in_hand and isinstance(unsaved[0].error, Clash)

    def _waiting(self) -> Waiting:
        turn = current_turn(self.assistant.game)
        if turn.seat is None:
            return Waiting(Awaited.NOTHING)
        if turn.replier is not None:
            return Waiting(Awaited.REPLY, turn.seat, turn.replier)
        return Waiting(_AWAITED_AFTER.get(turn.phase, Awaited.TURN), turn.seat, turn.seat)

    def _command_typed(self, text: str) -> Command | None:
        log = self.assistant.log
        if keyword := self.keyword_in(text):
            if keyword.word == "edit" and keyword.rest and not keyword.rest[0].isdigit():
                self._refuse_if_last_turn_is_unclear()
            return table_command(keyword, log, self.editor.lines)
        if not text:
            return None
        if not self._backlog.gap and (
            unasked := unasked_command(log, self.editor.file.next_line, text)
        ):
            return unasked
        try:
            self.editor.adding(text)
        except Refused:
            # After a refused line, a player's name or show may be the reply to that one.
            command = lone_card_command(log, text)
            if command and not (self._backlog.gap and names_a_player(log, text)):
                return command
            if is_a_correction(text):
                self._refuse_if_last_turn_is_unclear()
            if command := correction_in(log, text):
                return command
            if not self._backlog.gap and (command := late_show(log, text)):
                return command
        return AddLine(text)

    def _refuse_if_last_turn_is_unclear(self) -> None:
        """A correction with no line number may be meant for a refused line, or the one before."""
        if self._backlog.gap:
            refused = self._backlog.lines[0].text
            ways = "Type it again or `drop` it first, or change a saved line with `edit N LINE`."
            raise CluedoError("usage", f"`{refused}` isn't saved. {ways}")

    def _obey(self, command: Command | None) -> Outcome | None:
        match self._for_the_backlog(command):
            case None:
                return None
            case ChooseRoom(room):
                self.room = self._name_of(room)
                return RoomChosen(self.room)
            case Undo():
                undone = Undone(self.editor.lines_to_undo())
                self.editor.undo()
                self._backlog.look_again(self.assistant.log)
                return undone
            case Redo():
                redone = Redone(self.editor.lines_to_redo())
                self.editor.redo()
                self._backlog.look_again(self.assistant.log)
                return redone
            case AddEvent(event) if not event.line:
                return self._take_event(event)
            case DropLine() if (
                self.editor.refused and not self._is_clash_in_hand() and self.view.clash
            ):
                self.editor.refused = None  # of an edit, which left nothing waiting
                return Dropped("")
            case AddLine(text):
                return self._take_line(text)
            case AcceptOffer(number):
                return self._accept(self._offer(number))
            case DropLine():
                dropped, behind = self._backlog.take()
                self.editor.refused = None
                return self._then(Dropped(dropped.text), behind)
            case SkipTurn(who) if self._backlog.gap and not who:
                skip = line_changes.skipping(self.assistant.game)
                return self._accept(Offer(skip, skip))
            case SkipTurn(who):
                return self._take_line(line_changes.skipping(self.assistant.game, who))
            case Mend() as mend if self._is_clash_in_hand():
                saved = self._save(mend, is_in_hand=True)
                return self._then(saved, self._backlog.take()[1])
            case other:
                return self._save(other)

    def _for_the_backlog(self, command: Command | None) -> Command | None:
        """`wrong` or `right` ends an accusation that was refused for want of it."""
        if isinstance(command, EndAccusation):
            for number, offer in enumerate(self.view.offers, 1):
                if any(
                    isinstance(e, Accusation) and e.right == command.right for e in offer.events
                ):
                    return AcceptOffer(number)
        return command

    def _rehearse(self, command: Command | None) -> Outcome | None:
        log, number = self.assistant.log, self.editor.file.next_line
        match self._for_the_backlog(command):
            case None:
                return None
            case ChooseRoom(room):
                return RoomChosen(self._name_of(room))
            case Undo():
                return Undone(self.editor.lines_to_undo())
            case Redo():
                return Redone(self.editor.lines_to_redo())
            case AddLine(text) if self._backlog.must_wait(log, number, text):
                return Held()
            case AcceptOffer(chosen):
                return Saved({number: self._offer(chosen).brief})
            case DropLine():
                return Dropped(self.view.unsaved[0].text) if self.view.unsaved else None
            case other:
                changes = dict(sorted(self._changes(other, self._advice_so_far).items()))
                return _without_moved_lines(other, Saved(changes))

    def _offer(self, number: int) -> Offer:
        if not 0 < number <= len(self.view.offers):
            raise CluedoError("usage", "There is no such offer.")
        return self.view.offers[number - 1]

    def _accept(self, offer: Offer) -> Outcome:
        """Save this in place of the refused line in hand, where that would have gone."""
        refused, behind = self._backlog.take(2 if offer.is_retyping else 1)
        log, number = self.assistant.log, self.editor.file.next_line
        try:
            if refused.is_latest or refused.place not in self.editor.lines:
                saved = self._add(offer.brief)
            else:
                saved = self._save(InsertLine(refused.place, offer.brief))
        except (Refused, CluedoError) as failure:
            error = failure.error if isinstance(failure, Refused) else failure
            self._backlog.put_back(refused._replace(text=offer.brief, error=error))
            for text in behind:
                self._backlog.keep(log, number, text, None)
            raise
        return self._then(saved, behind)

    def _then(self, outcome: Saved | Dropped, texts: list[str]) -> Outcome:
        """Go on with the lines that were waiting. Any that is refused stays in sight."""
        for text in texts:
            with suppress(Refused, CluedoError):
                if isinstance(saved := self._take_line(text), Saved):
                    earlier = outcome.changes if isinstance(outcome, Saved) else {}
                    outcome = replace(saved, changes={**earlier, **saved.changes})
        return outcome

    def _take_line(self, text: str) -> Saved | Held:
        """Save a line, or else keep it in the backlog."""
        log, number = self.assistant.log, self.editor.file.next_line
        if self._backlog.must_wait(log, number, text):
            self._backlog.keep(log, number, text, None)
            return Held()
        try:
            saved = self._add(text)
        except (Refused, CluedoError) as failure:
            if isinstance(failure, Refused) or any(map(str.isalnum, text)):
                error = failure.error if isinstance(failure, Refused) else failure
                self._backlog.keep(log, number, text, error)
            raise
        self._backlog.after_saving(log, number, text)
        return saved

    def _take_event(self, event: Event) -> Saved | Held:
        """Save an event as its line, so that one which clashes stays in sight as any line does."""
        outcome = self._take_line(typed_text([event], self.assistant.game.table))
        if isinstance(event, Suggestion):
            unheard = (reply.seat for reply in event.replies if reply not in noted_replies(event))
            self._unheard = self.editor.file, frozenset(unheard)
        return outcome

    def _save(self, command: Command, is_in_hand: bool = False) -> Saved:
        """Save any change but a new line. `is_in_hand` says that it saves the refused line too."""
        refused = self.editor.refused
        seen = refused.before if refused and isinstance(command, Mend) else self.editor.file
        before = self.assistant.log
        saved = self.editor.change(self._changes(command, self.advice), seen)
        after = self.assistant.log
        has_new_turn = last_play_line(after) > last_play_line(before)
        if isinstance(command, Delete):
            self._backlog.look_again(after)
        elif has_new_turn and not is_in_hand and not isinstance(command, InsertLine):
            self._backlog.move_on()
        self._leave_room(saved)
        if isinstance(command, InsertLine | Delete | Amend | AmendEvents):
            handed_on = line_changes.turns_handed_on(before, after, min(saved.changes))
            saved = replace(saved, warnings=(*saved.warnings, *handed_on))
        return _without_moved_lines(command, saved)

    def _leave_room(self, saved: Saved) -> None:
        last = current_turn(self.assistant.game).last
        if last and last.seat == self.assistant.game.me and last.line in saved.changes:
            self.room = None

    def _add(self, text: str) -> Saved:
        before = self.editor.snapshot.assistant
        saved = self.editor.add(text, lambda: self._changes(AddLine(text), self.advice))
        self._leave_room(saved)
        game = self.assistant.game
        waits_for_me = game.me is not None and current_turn(game).replier == game.me
        if before and waits_for_me and min(saved.changes) > before.log.source.last:
            with suppress(CluedoError):
                self._unheard = self.editor.file, line_changes.unheard_passes(before.log, text)
        return saved

    def _changes(self, command: Command, advice: Callable[[], Recommendation]) -> Changes:
        """What a command would do to the file's lines."""
        log, game = self.assistant.log, self.assistant.game
        match command:
            case AddLine(text):
                return self._without_unheard_passes(self.editor.adding(text, joins=True))
            case SkipTurn(who):
                return self._changes(AddLine(line_changes.skipping(game, who)), advice)
            case AddEvent(event):
                return self._noting(event)
            case Act(action):
                return self._noting(line_changes.event_of(game, action))
            case TakeAdvice():
                return self._noting(line_changes.event_of(game, advice().advice.action))
            case EndAccusation(right):
                accusation = advice().advice.action
                if not isinstance(accusation, Accuse) or game.me is None:
                    raise CluedoError("usage", "No accusation is advised, so write it out in full.")
                return self._noting(Accusation(0, game.me, accusation.trio, right))
            case InsertLine(line, text):
                line = line_changes.place_of_missed(log, text) if line is None else line
                return line_changes.inserting(log, self.editor.file, self._existing(line), text)
            case Amend(line, text) if self.editor.snapshot.assistant:
                return line_changes.amending(log, self._existing(line), text)
            case Amend(line, text):  # the file can't be read as it is
                return {self._existing(line): text}
            case AmendEvents(line, events):
                return line_changes.rewriting(log, self._existing(line), events)
            case AmendSetup(values, names):
                return line_changes.changing_setup(log, self.editor.file.next_line, values, names)
            case Delete(line):
                return dict.fromkeys(log.whole([self._existing(line)]))  # with its replies
            case Mend(number):
                return self._mending(number)
        raise CluedoError("usage", "That is only for practice.")

    def _existing(self, line: int) -> int:
        if line not in self.editor.lines:
            raise CluedoError("usage", "Give the number of a line. `log` lists them.")
        return line

    def _noting(self, event: Event) -> Changes:
        changes = line_changes.noting(self.assistant.log, self.editor.file.next_line, event)
        return self._without_unheard_passes(changes)

    def _without_unheard_passes(self, changes: Changes) -> Changes:
        if self._unheard is None or self._unheard[0] is not self.editor.file:
            return changes
        return line_changes.without_passes(self.assistant.log, changes, self._unheard[1])

    def _mending(self, number: int) -> Changes:
        refusal = self.editor.refused
        if refusal is None or not isinstance(refusal.error, Clash):
            raise CluedoError("usage", "There is no clash to mend.")
        diagnosis = refusal.error.diagnosis
        if not 0 < number <= len(diagnosis.repairs) or None in refusal.changes.values():
            raise CluedoError("usage", "There is no such repair. Use `edit N LINE`.")
        repair = line_changes.mending(diagnosis.log, diagnosis.repairs[number - 1].changes)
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
                    changes = self.editor.adding(start + " ?" * missing, joins=True)
                    if begun := _UNTYPED.fullmatch(changes[min(changes)] or ""):
                        return HalfTyped(f"{begun[1]}{begun[2]}...")
        return None


def _without_moved_lines(command: Command, saved: Saved) -> Saved:
    """An insertion rewrites all the lines below it, which is no news to the player."""
    if not isinstance(command, InsertLine):
        return saved
    line = min(saved.changes)
    return replace(saved, changes={line: saved.changes[line]})
