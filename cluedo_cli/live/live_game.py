"""What a game at a real table and a practice game have in common: commands in, a view out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from threading import Lock
from typing import Literal, NamedTuple

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.name_lookup import unplaced
from cluedo_cli.assistant.overview import (
    Outlook,
    before_the_news,
    news_of,
    open_facts,
    outlook_of,
    settled_since,
    shown_by_me,
)
from cluedo_cli.assistant.own_notes import LAST_STEP, nudge_taken, own_notes
from cluedo_cli.assistant.results.advice import Recommendation
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.game import Game
from cluedo_cli.live.commands import Command, MakeMarks, NotepadCommand, SetHelp, SwitchOdds
from cluedo_cli.live.fair_play import discreetly, is_fair, marking
from cluedo_cli.live.outcomes import (
    ChangedOutside,
    HalfTyped,
    Nudged,
    Outcome,
    Saved,
    Spoilt,
    Toggled,
    Trouble,
)
from cluedo_cli.live.settling import strictly
from cluedo_cli.live.setup_edits import setup_edits
from cluedo_cli.live.typed_commands import Keyword, Keywords, keyword_in, notepad_command
from cluedo_cli.live.typed_lines import read_typed
from cluedo_cli.live.undo_and_save import LogEditor, checked_line
from cluedo_cli.live.view import Awaited, View, Waiting
from cluedo_cli.log.lines import Source
from cluedo_cli.log.marks import help_change_note, nudge_note
from cluedo_cli.odds.chances import Odds
from cluedo_cli.wording.errors import playing, repairs, saving


class WhatIf(NamedTuple):
    """What a line would tell, if it were saved."""

    assistant: Assistant
    odds: Odds
    news: str
    advice: Recommendation | None


class LiveGame(ABC):
    """One thread at a time may give it commands. Any thread may ask for advice or a preview."""

    keywords: Keywords  # the words that are commands or questions, and not lines of the log
    verbs: tuple[str, ...]  # worth completing
    shows_advice = True

    def __init__(self, editor: LogEditor) -> None:
        self.editor = editor
        self.room: str | None = None  # where I am until my next suggestion, with no board
        self._model: Literal["uniform", "behaviour"] = "uniform"  # of the notepad's odds
        self._warned: set[Remark] = set()
        self._advising = Lock()
        self._advised: tuple[tuple[Assistant, str | None], Recommendation] | None = None
        self._outlook: Outlook | None = None
        self.view = self._new_view(revision=0)

    @property
    def assistant(self) -> Assistant:
        return self.editor.assistant

    @property
    def is_fair(self) -> bool:
        return is_fair(self.assistant.log)

    def require_help(self) -> None:
        """Refuse whatever would give a deduction away in fair play."""
        if self.is_fair:
            raise CluedoError("usage", playing.NO_HELP)

    def require_reviewable(self) -> None:
        if self.is_fair and self._waiting().awaited is not Awaited.NOTHING:
            raise CluedoError("usage", playing.REVIEW_WAITS)

    def do(self, command: Command | str) -> View:
        """Obey a command, or typed text. An error is one more outcome, and nothing is raised."""
        seen, was_fair = self.editor.snapshot, self.is_fair
        try:
            meant = self._command_in(command)
            if isinstance(meant, NotepadCommand):
                outcome: Outcome | None = self._on_the_notepad(meant)
            else:
                outcome = self._obey(meant) if meant else None
            if self.is_fair != was_fair:
                self.editor.keep(help_change_note(self.is_fair))
        except CluedoError as error:
            # A refusal too may have taken in a change from outside.
            return self._update(Trouble(discreetly(error)), self.editor.snapshot is not seen)
        return self._update(outcome, has_changed=outcome is not None)

    def preview(self, command: Command | str) -> Outcome | HalfTyped | None:
        """What `do` would do. It is quick, since it checks no logic, and it changes nothing."""
        try:
            meant = self._command_in(command)
            if isinstance(meant, NotepadCommand):
                return Toggled()
            return self._rehearse(meant) if meant else None
        except CluedoError as error:
            is_a_line = isinstance(command, str) and not self.keyword_in(command)
            begun = self._half_typed(str(command).lstrip()) if is_a_line else None
            return begun or Trouble(discreetly(error))

    def refresh(self) -> View | None:
        """The view after what another program has done to the file, if anything."""
        try:
            return self._update(ChangedOutside(), True) if self.editor.refresh() else None
        except CluedoError as error:  # it is no text at all, so we go on from what we last saw
            is_told = isinstance(self.view.outcome, Spoilt)
            return None if is_told else self._update(Spoilt(error), has_changed=False)

    def keyword_in(self, text: str) -> Keyword | None:
        return keyword_in(text, self.keywords, self.assistant.game.table.players)

    def advice(self) -> Recommendation:
        """The advice for the log as it stands, in my `room` if I have said which. It is slow."""
        self.require_help()
        with self._advising:
            asked = self.assistant, self.room
            if self._advised is None or self._advised[0] != asked:
                self._advised = asked, self._to_advise().advise(room=asked[1])
            return self._advised[1]

    def outlook(self) -> Outlook:
        """The advice for now and, while I wait, for my next turn. It is slow."""
        now, known = self.advice(), self._outlook
        if known is None or known.now is not now:
            self._outlook = known = outlook_of(self.assistant, now, self.room)
        return known

    def what_if(self, text: str) -> WhatIf:
        """Try a line without saving it. It is an error if it can't be read or can't be true."""
        self.require_help()
        now = self.editor.snapshot
        try:
            edits = read_typed(self.assistant, checked_line(now.file, text).line, text).edits
        except CluedoError as error:
            raise unplaced(error) from None
        supposed = strictly(now, edits).sound()
        odds, news = supposed.odds().arrays, news_of(supposed, self.assistant)
        advice = supposed.advise(room=self.room) if self.shows_advice else None
        return WhatIf(supposed, odds, news, advice)

    @abstractmethod
    def _command_typed(self, text: str) -> Command | None:
        """The command that this text means just now, or None if it says nothing."""

    @abstractmethod
    def _obey(self, command: Command) -> Outcome: ...

    @abstractmethod
    def _rehearse(self, command: Command) -> Outcome | None: ...

    @abstractmethod
    def _waiting(self) -> Waiting: ...

    @abstractmethod
    def _completed(self, view: View) -> View:
        """The view with whatever this kind of game adds to it."""

    def _to_advise(self) -> Assistant:
        return self.assistant

    def _half_typed(self, text: str) -> HalfTyped | None:
        return None

    def _command_in(self, given: Command | str) -> Command | None:
        if not isinstance(given, str):
            return given
        on_the_notepad = notepad_command(self.keyword_in(given), self.assistant.log)
        return on_the_notepad or self._command_typed(given.strip())

    def _on_the_notepad(self, command: NotepadCommand) -> Outcome:
        if isinstance(command, SwitchOdds):
            self.require_help()
            self._model = "behaviour" if self._model == "uniform" else "uniform"
            return Toggled()
        assistant = self.editor.snapshot.sound()
        if isinstance(command, SetHelp):
            help = "notes" if command.is_fair_play else "all"
            return self.editor.change(setup_edits(assistant.entered, {"help": help}))
        if not self.is_fair:
            raise CluedoError("usage", playing.ONLY_IN_FAIR_PLAY)
        if isinstance(command, MakeMarks):
            notes = own_notes(assistant)
            if any(m[:2] in notes.seen or notes.holder(m.card) is not None for m in command.marks):
                raise CluedoError("usage", playing.SEEN_ALREADY)
            edits = marking(assistant.log, self.editor.file.next_line, command.marks)
            return self.editor.change(edits)
        if assistant.clashing:  # whatever it told might rest on the wrong line
            raise CluedoError("usage", playing.SETTLE_IT_FIRST)
        nudge = nudge_taken(assistant)
        if nudge.step < LAST_STEP:
            nudge = nudge._replace(step=nudge.step + 1 if nudge.finding else 0)
            self.editor.keep(nudge_note(nudge.step))
        return Nudged(nudge)

    def _advice_so_far(self) -> Recommendation:
        """The advice if it has been worked out, for a preview, which mustn't wait."""
        advised = self._advised
        if advised is None or advised[0] != (self.assistant, self.room):
            raise CluedoError("usage", playing.ADVICE_ON_ITS_WAY)
        return advised[1]

    def _update(self, outcome: Outcome | None, has_changed: bool) -> View:
        view, now = self.view._replace(warnings=()), self.editor.snapshot
        if has_changed:
            try:
                if fault := now.fault:
                    raise fault if now.lines else CluedoError("usage", saving.FILE_IS_GONE)
                view = self._new_view(view.revision + 1)
            except CluedoError as error:  # the last good notepad stays
                view, outcome = (
                    self._completed(view._replace(lines=now.lines)),
                    Spoilt(discreetly(error)),
                )
        if isinstance(outcome, Saved) and not self.is_fair:
            view = view._replace(warnings=[*view.warnings, *self._unsaid(outcome.warnings)])
        self.view = view._replace(outcome=outcome)
        return self.view

    def _new_view(self, revision: int) -> View:
        assistant = self.assistant
        if self.is_fair:
            return self._completed(self._fair_view(revision))
        odds, before = assistant.odds(), before_the_news(assistant, self.editor.earlier)
        view = View(
            game=assistant.entered.game,
            lines=self.editor.lines,
            waiting=self._waiting(),
            odds=odds.arrays
            if self._model == "uniform"
            else assistant.odds(model=self._model).arrays,
            news=news_of(assistant, before),
            settled=settled_since(odds.known, before.odds().known),
            open_facts=open_facts(assistant.undoubted, odds.known),
            shown=shown_by_me(assistant.entered.game),
            room=self.room,
            shows_advice=self.shows_advice,
            revision=revision,
            warnings=self._unsaid(odds.warnings),
        )
        return self._completed(view)

    def _fair_view(self, revision: int) -> View:
        """A view that deduces nothing. Its odds are those of a table at which nothing is known."""
        assistant, game = self.assistant, self.assistant.entered.game
        blank = assistant.of(replace(assistant.log, game=Game(game.table), source=Source({})))
        return View(
            game=game,
            lines=self.editor.lines,
            waiting=self._waiting(),
            odds=blank.odds().arrays,
            news="",
            open_facts=(),
            shown=shown_by_me(game),
            settled=frozenset(),
            own_notes=own_notes(assistant),
            shows_advice=False,
            shows_notepad=False,
            revision=revision,
            warnings=self._unsaid(assistant.log.warnings),
        )

    def _unsaid(self, warnings: Sequence[Remark]) -> list[Remark]:
        """Those of these warnings that no view has had yet, since each is given once."""
        unsaid = [w for w in warnings if w not in self._warned and not self._is_in_sight(w)]
        self._warned.update(unsaid)
        return unsaid

    def _is_in_sight(self, warning: Remark) -> bool:
        """Whether it only tells of an unsettled entry, which the view has as its problem."""
        return warning.is_a(playing.UNSETTLED, playing.UNSETTLED_CLASH) or (
            bool(self.assistant.clashing) and warning.is_a(repairs.ONE_SLIP, repairs.TWO_SLIPS)
        )
