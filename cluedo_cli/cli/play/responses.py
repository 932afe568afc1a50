"""Each thing typed, to what the terminal says in reply: a note or two, or a page."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.assistant.own_notes import LAST_STEP
from cluedo_cli.assistant.results.replay import Replay
from cluedo_cli.assistant.results.retry import Retry
from cluedo_cli.cli.play.help import (
    AT_THE_TABLE,
    IN_FAIR_PLAY,
    IN_PRACTICE,
    ON_THE_SCREEN,
    help_text,
)
from cluedo_cli.cli.play.next_steps import with_next_step
from cluedo_cli.cli.play.own_notes import own_notes_text, solving_text
from cluedo_cli.cli.play.pages import (
    choices_text,
    log_text,
    notepad_text,
    open_facts_text,
    shown_text,
    summary_text,
    why_text,
)
from cluedo_cli.cli.play.practice_task import task_of
from cluedo_cli.cli.terminal import Line, Styled, heading, painted, wrapped
from cluedo_cli.cli.text.advice import action_text, advice_text
from cluedo_cli.cli.text.board_map import board_map, require_board
from cluedo_cli.cli.text.errors import failure_text
from cluedo_cli.cli.text.explanation import explanation_text
from cluedo_cli.cli.text.notepad import hands_text
from cluedo_cli.cli.text.replay import retry_text, review_text
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live.clue_cards import best_choices
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.outcomes import (
    ChangedOutside,
    Moved,
    Nudged,
    Redone,
    RoomChosen,
    Saved,
    Spoilt,
    Toggled,
    Trouble,
    Undone,
)
from cluedo_cli.live.practice_game import PracticeGame
from cluedo_cli.live.view import Awaited, View
from cluedo_cli.odds.chances import Odds
from cluedo_cli.wording.errors import playing
from cluedo_cli.wording.fair_play import nudge_text
from cluedo_cli.wording.practice import ending_text
from cluedo_cli.wording.prose import on_lines

QUIT, NEW = "quit", "new"
_EXITS = {"quit": QUIT, "exit": QUIT, "new": NEW}
_MOST_NOTES = 4  # a change of the set-up may rewrite every line
_LESSON = re.compile(r"([0-9]{1,9})\b\s*(.*)")  # its number, and a move

Page = Callable[[], Iterable[Line]]  # made anew for each width


class Response(NamedTuple):
    view: View
    notes: Sequence[Styled] = ()  # a line or two: what was saved, or why not
    page: Page | None = None
    from_end: bool = False  # the page's last lines matter most


def exit_in(text: str) -> str | None:
    """`QUIT` or `NEW`, if the text says to leave this game."""
    return _EXITS.get(text.strip().lower())


class Responder:
    """Passes commands on to a live game, and answers the questions, which change nothing."""

    def __init__(self, game: LiveGame, is_on_screen: bool = False) -> None:
        self.game, self._is_on_screen = game, is_on_screen
        self._asked: tuple[int, Retry] | None = None  # the lesson whose question was just put
        self._questions: dict[str, Callable[[str], Response]] = {
            "why": self._why,
            "if": self._what_if,
            "notes": self._notes,
            "advise": self._advise,
            "clue": self._clue,
            "board": self._board,
            "log": self._log,
            "help": self._help,
            "review": self._review,
            "try": self._try_again,
        }

    @property
    def words(self) -> list[str]:
        """All that Tab completes."""
        game, table = self.game, self.game.view.game.table
        return [*table.players, *table.deck.names, *game.verbs, *game.keywords, QUIT, NEW]

    def opening(self) -> Response:
        view = self.game.view
        if puzzle := view.puzzle:
            return Response(view, page=lambda: (*log_text(view.lines), "", *solving_text(puzzle)))
        if not view.practice or view.game.me is None:
            return Response(view, [Styled("Type each turn as it happens, or `help`.")])
        if view.waiting.awaited is Awaited.NOTHING:
            return self._review("")._replace(view=view)
        me = view.game.table.players[view.game.me]
        return Response(view, [Styled(f"You are {me}. `hint` advises, and `help` lists the rest.")])

    def in_full(self, text: str) -> str:
        """The text, with `try N` before it if it answers a lesson's question and is no new turn."""
        if self._asked is None or not text.strip() or self.game.keyword_in(text) or exit_in(text):
            return text
        number, retry = self._asked
        try:
            retry.move_typed(text)
        except CluedoError:
            if isinstance(self.game.preview(text), Saved):
                return text
        return f"try {number} {text}"

    def enter(self, text: str) -> Response:
        text = self.in_full(text)
        keyword = self.game.keyword_in(text)
        if not (keyword and keyword.word == "try"):
            self._asked = None
        try:
            if keyword and keyword.word in self._questions:
                if keyword.word in ("review", "try"):
                    self.game.require_reviewable()
                elif keyword.word not in ("notes", "log", "help", "board"):
                    self.game.require_help()
                return self._questions[keyword.word](keyword.rest)
            return self._response_to(self.game.do(text))
        except CluedoError as error:
            return self.failure(error)

    def refresh(self) -> Response | None:
        """Tell of what another program has done to the file, if anything."""
        view = self.game.refresh()
        return None if view is None else self._response_to(view)

    def failure(self, error: CluedoError) -> Response:
        """Say why a command or a question came to nothing."""
        view = self.game.view
        if isinstance(error, Clash):
            return self._page(self._error_page(error), Styled("That can't be true.", "red"))
        if view.practice and error.is_a(playing.NOT_OPEN):
            return self._page(None, Styled(f"{with_next_step(error)} {task_of(view)}", "red"))
        place = f"Line {error.lines[0]}: " if error.lines else ""
        return self._page(None, Styled(f"{place}{with_next_step(error)}", "red"))

    def _error_page(self, error: CluedoError) -> Page:
        path, lines = self.game.editor.path, self.game.editor.lines
        return lambda: failure_text(error, path, lines)

    def _response_to(self, view: View) -> Response:
        notes = []
        match view.outcome:
            case Trouble(error):
                return self.failure(error)._replace(view=view)
            case Spoilt(error) if error.lines:
                how = "in an editor" if view.practice else "with `edit N LINE` or `delete N`"
                note = Styled(f"Put the log right {how}.", "red")
                return Response(view, [note], self._error_page(error))
            case Spoilt(error):
                notes = [Styled(with_next_step(error), "red")]
            case Nudged(nudge):
                told = nudge_text(*nudge, on_lines)
                told += ["`nudge` again tells more."] if 0 < nudge.step < LAST_STEP else []
                cited = nudge.finding.lines if nudge.finding and nudge.step > 1 else ()
                quoted = {line: view.lines[line] for line in cited if line in view.lines}
                return Response(view, page=lambda: (*_paragraphs(told), *log_text(quoted)))
            case Moved() if puzzle := view.puzzle:
                return Response(view, page=lambda: solving_text(puzzle))
            case Moved() if view.waiting.awaited is Awaited.NOTHING:
                return self._review("")._replace(view=view)
            case Saved() if view.practice:
                notes = [Styled("Saved your note.", "green")]
            case Saved(written, unsettled, removed):
                notes = [Styled(f"Saved line {n}: {text}", "green") for n, text in written.items()]
                if not (written or unsettled):
                    notes = [Styled(f"Deleted line {n}: {t}", "green") for n, t in removed.items()]
                notes = notes[:_MOST_NOTES]
                problem = view.problem
                if (
                    problem
                    and problem.line in unsettled
                    and isinstance(clash := problem.error, Clash)
                ):
                    return Response(view, notes, self._error_page(clash))
            case Undone(change, lines):
                notes = [Styled(f"Undid line {n}: {text}", "yellow") for n, text in lines.items()]
                notes = notes[:2] or [Styled(f"Undid {change}.", "yellow")]
            case Redone(change, lines):
                notes = [Styled(f"Saved line {n}: {text}", "green") for n, text in lines.items()]
                notes = notes[:2] or [Styled(f"Redid {change}.", "green")]
            case RoomChosen(room):
                notes = [Styled(f"The advice is for this room: {room}.")]
            case Toggled() if view.odds.model == "behaviour":
                notes = [Styled("The odds are estimates, going by the play, until `estimate`.")]
            case ChangedOutside():
                notes = [Styled("Another program changed the file.", "yellow")]
        return Response(view, notes)

    def _page(self, page: Page | None, *notes: Styled) -> Response:
        """A response with no news of the game, so that no warning is given twice."""
        return Response(self.game.view._replace(warnings=()), notes, page)

    def _why(self, rest: str) -> Response:
        if not rest:
            outlook = self.game.outlook()
            return self._page(lambda: why_text(outlook))
        card, _, holder = rest.partition(",")
        proof = self.game.assistant.explain(card, holder.strip() or None)
        return self._page(lambda: explanation_text(proof))

    def _what_if(self, text: str) -> Response:
        supposed, odds, news, advice = self.game.what_if(text)

        def upshot() -> Iterator[Line]:
            yield from summary_text(supposed.game, odds, news)
            if advice and advice.action.kind != "wait":
                yield from action_text(advice)

        note = Styled("That was a what-if, and nothing is saved.", "yellow")
        return self._page(self._with_notepad(odds, upshot), note)

    def _notes(self, _: str) -> Response:
        if own := self.game.view.own_notes:
            return self._page(
                lambda: (*own_notes_text(own), *open_facts_text(own.table, own.unseen_shows))
            )
        self.game.assistant.odds()  # raises a clash from outside, which the view is older than
        view = self.game.view

        def jottings() -> Iterator[Line]:
            yield from summary_text(view.game, view.odds, view.news if view.game.events else None)
            yield from open_facts_text(view.game.table, view.open_facts)
            yield from shown_text(view.game.table, view.shown)

        return self._page(self._with_notepad(view.odds, jottings))

    def _with_notepad(self, odds: Odds, words: Page) -> Page:
        """Put the words where they are seen first: atop a page, or at the end of what scrolls."""
        if self._is_on_screen:
            return lambda: (*words(), "", *notepad_text(odds))
        return lambda: (*notepad_text(odds), "", *words())

    def _advise(self, _: str) -> Response:
        found = self.game.advice()
        return self._page(lambda: advice_text(found))

    def _clue(self, _: str) -> Response:
        choices = best_choices(self.game.assistant)
        return self._page(lambda: choices_text(choices))

    def _board(self, _: str) -> Response:
        view = self.game.view
        require_board(view.game)
        path = self.game.advice().path if view.shows_advice else ()
        return self._page(lambda: board_map(view.game, path))

    def _log(self, _: str) -> Response:
        lines = self.game.editor.lines
        return self._page(lambda: log_text(lines))._replace(from_end=True)

    def _help(self, _: str) -> Response:
        entries = [*(IN_PRACTICE if self.game.view.practice else AT_THE_TABLE)]
        if self.game.is_fair:
            entries = [*IN_FAIR_PLAY, *(() if self.game.view.puzzle else entries)]
        if self._is_on_screen:
            entries += ON_THE_SCREEN
        return self._page(lambda: help_text(entries))

    def _review(self, _: str) -> Response:
        view = self.game.view
        if not (
            isinstance(self.game, PracticeGame) and view.practice and self.game.referee.is_over
        ):
            replay = self.game.assistant.replay()
            return self._page(lambda: _review_page(replay))
        hands, replay = self.game.referee.true_deal, self.game.assistant.replay()
        ending = ending_text(view.game, view.practice.winner, view.practice.has_resigned)
        title = heading(f"{ending} The deal was:")
        return self._page(lambda: (title, *hands_text(hands), "", *_review_page(replay)))

    def _try_again(self, rest: str) -> Response:
        """Show the position before a lesson's move, or judge a new move there."""
        said = _LESSON.fullmatch(rest)
        number, move = (int(said[1]), said[2]) if said else (1, rest)
        found = self.game.assistant.try_again(number)
        if move:
            judged = found.after(found.move_typed(move))
            is_done = judged.attempt and judged.attempt.is_good
            self._asked = None if is_done or self._asked is None else (number, found)
            return self._page(lambda: retry_text(judged))
        self._asked = number, found
        how = f"Type your move, as in {found.examples}. Enter alone goes back to the game."
        return self._page(lambda: (*retry_text(found), *wrapped(how)))._replace(from_end=True)


def _review_page(replay: Replay) -> Iterator[Line]:
    yield from review_text(replay)
    if replay.lessons:
        yield ""
        yield from painted(wrapped("`try 1` puts you back at that move, to try again."), "dim")


def _paragraphs(texts: Iterable[str]) -> Iterator[Line]:
    return (line for text in texts for line in wrapped(text))
