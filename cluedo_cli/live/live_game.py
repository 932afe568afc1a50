"""What a game at a real table and a practice game have in common: commands in, a view out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from threading import Lock
from typing import NamedTuple

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.assistant.overview import (
    Outlook,
    before_the_news,
    news_of,
    open_facts,
    outlook_of,
    settled_since,
    shown_by_me,
)
from cluedo_cli.assistant.results.advice import Recommendation
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.live.commands import Command
from cluedo_cli.live.log_editor import LogEditor, Refused
from cluedo_cli.live.outcomes import (
    ChangedOutside,
    Dropped,
    HalfTyped,
    Held,
    NotSaved,
    Outcome,
    Saved,
    Trouble,
)
from cluedo_cli.live.short_input import Keyword, Keywords, keyword_in
from cluedo_cli.live.view import View, Waiting
from cluedo_cli.odds.chances import Odds
from cluedo_cli.wording.review import outcome_text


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
        self._warned: set[Remark] = set()
        self._advising = Lock()
        self._advised: tuple[tuple[Assistant, str | None], Recommendation] | None = None
        self._outlook: Outlook | None = None
        self.view = self._completed(self._new_view(revision=0))

    @property
    def assistant(self) -> Assistant:
        return self.editor.assistant

    @property
    def ending(self) -> str:
        """A sentence on how the game ended, once it has."""
        return outcome_text(self.view.game)

    def do(self, command: Command | str) -> View:
        """Obey a command, or typed text. An error is one more outcome, and nothing is raised."""
        try:
            outcome = self._obey(self._command_in(command))
        except (Refused, CluedoError) as error:
            # A refusal too may have taken in a change from outside.
            return self._update(failure_of(error), self.editor.lines != self.view.lines)
        return self._update(outcome, has_changed=not isinstance(outcome, Held | Dropped | None))

    def preview(self, command: Command | str) -> Outcome | HalfTyped | None:
        """What `do` would do. It is quick, since it checks no logic, and it changes nothing."""
        try:
            return self._rehearse(self._command_in(command))
        except (Refused, CluedoError) as error:
            is_a_line = isinstance(command, str) and not self.keyword_in(command)
            begun = self._half_typed(str(command).lstrip()) if is_a_line else None
            return begun or failure_of(error)

    def refresh(self) -> View | None:
        """The view after what another program has done to the file, if anything."""
        try:
            return self._update(ChangedOutside(), True) if self.editor.refresh() else None
        except Refused as refusal:
            return self._update(Trouble(refusal.error), has_changed=True)
        except CluedoError as error:
            return self._update(Trouble(error), has_changed=False)

    def keyword_in(self, text: str) -> Keyword | None:
        return keyword_in(text, self.keywords, self.assistant.game.table.players)

    def advice(self) -> Recommendation:
        """The advice for the log as it stands, in my `room` if I have said which. It is slow."""
        with self._advising:
            asked = self.assistant, self.room
            if self._advised is None or self._advised[0] != asked:
                self._advised = asked, asked[0].advise(room=asked[1])
            return self._advised[1]

    def outlook(self) -> Outlook:
        """The advice for now and, while I wait, for my next turn. It is slow."""
        now, known = self.advice(), self._outlook
        if known is None or known.now is not now:
            self._outlook = known = outlook_of(self.assistant, now, self.room)
        return known

    def what_if(self, text: str) -> WhatIf:
        """Try a line without saving it. Raises `Refused` if it can't be read or can't be true."""
        editor = self.editor
        supposed = editor.checked(editor.file, editor.adding(text, joins=True)).assistant
        assert supposed is not None
        odds, news = supposed.odds().arrays, news_of(supposed, self.assistant)
        advice = supposed.advise(room=self.room) if self.shows_advice else None
        return WhatIf(supposed, odds, news, advice)

    @abstractmethod
    def _command_typed(self, text: str) -> Command | None:
        """The command that this text means just now, or None if it says nothing."""

    @abstractmethod
    def _obey(self, command: Command | None) -> Outcome | None: ...

    @abstractmethod
    def _rehearse(self, command: Command | None) -> Outcome | None: ...

    @abstractmethod
    def _waiting(self) -> Waiting: ...

    def _half_typed(self, text: str) -> HalfTyped | None:
        return None

    def _completed(self, view: View) -> View:
        """The view with whatever this kind of game adds to it."""
        return view

    def _command_in(self, given: Command | str) -> Command | None:
        return self._command_typed(given.strip()) if isinstance(given, str) else given

    def _advice_so_far(self) -> Recommendation:
        """The advice if it has been worked out, for a preview, which mustn't wait."""
        advised = self._advised
        if advised is None or advised[0] != (self.assistant, self.room):
            raise CluedoError("usage", "The advice is on its way.")
        return advised[1]

    def _update(self, outcome: Outcome | None, has_changed: bool) -> View:
        view = self.view._replace(warnings=())
        try:
            view = self._new_view(view.revision + 1) if has_changed else view
            if isinstance(outcome, Saved):
                view = view._replace(warnings=[*view.warnings, *self._unsaid(outcome.warnings)])
        except CluedoError as error:  # such as a clash from outside: the last good notepad stays
            view = view._replace(lines=self.editor.lines)
            outcome = outcome if isinstance(outcome, NotSaved) else Trouble(error)
        self.view = self._completed(view._replace(outcome=outcome))
        return self.view

    def _new_view(self, revision: int) -> View:
        game, odds = self.assistant.game, self.assistant.odds()
        before = before_the_news(self.assistant, self.editor.earlier)
        return View(
            game=game,
            lines=self.editor.lines,
            waiting=self._waiting(),
            odds=odds.arrays,
            news=news_of(self.assistant, before),
            settled=settled_since(odds.known, before.odds().known),
            open_facts=open_facts(game, odds.known),
            shown=shown_by_me(game),
            shows_advice=self.shows_advice,
            revision=revision,
            warnings=self._unsaid(odds.warnings),
        )

    def _unsaid(self, warnings: Sequence[Remark]) -> list[Remark]:
        """Those of these warnings that no view has had yet, since each is given once."""
        unsaid = [warning for warning in warnings if warning not in self._warned]
        self._warned.update(unsaid)
        return unsaid


def failure_of(error: Refused | CluedoError) -> NotSaved | Trouble:
    if isinstance(error, CluedoError):
        return Trouble(error)
    is_typo = not isinstance(error.error, Clash) and set(error.error.lines) <= set(error.changes)
    return NotSaved(error.error, error.lines, is_typo)
