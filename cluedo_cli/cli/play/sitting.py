"""Each thing typed, to a response. Here are the questions, which change nothing."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.assistant.notebook import Notebook, Refused
from cluedo_cli.assistant.overview import Outlook, lesson, open_facts, outlook_of, shown_by_me
from cluedo_cli.cli.play.help import ON_THE_SCREEN, Help, help_text
from cluedo_cli.cli.play.pages import (
    log_text,
    notepad_text,
    open_facts_text,
    shown_text,
    summary_text,
    why_text,
)
from cluedo_cli.cli.terminal import Line, Styled
from cluedo_cli.cli.text.advice import action_text, advice_text
from cluedo_cli.cli.text.board_map import board_map, require_board
from cluedo_cli.cli.text.errors import failure_text
from cluedo_cli.cli.text.explanation import explanation_text
from cluedo_cli.game.board import Place
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.events import Accusation, Suggestion
from cluedo_cli.game.turns import Phase, current_turn
from cluedo_cli.odds.chances import Odds

QUIT, NEW = "quit", "new"
_WAYS_OUT = {"quit": QUIT, "exit": QUIT, "new": NEW}

Prose = Callable[[], Iterable[Line]]  # made anew for each width


class Response(NamedTuple):
    notes: Sequence[Styled] = ()  # a line or two: what was saved, or why not
    page: Prose | None = None
    has_changed: bool = False  # the state of the game, or the advice
    gist: Styled | None = None  # of the page and the notes, where there is no room for them
    from_end: bool = False  # the page's last lines matter most


class Order(NamedTuple):
    meaning: str  # as shown before Enter
    obey: Callable[[str], Response]
    takes_more: bool = False


def way_out(text: str) -> str | None:
    return _WAYS_OUT.get(text.strip().lower())


class Sitting:
    """One spell of keeping a log."""

    help: Help = ()
    verbs: Sequence[str] = ()
    way_to_mend = "in an editor"
    shows_advice = True
    shows_notepad = True

    def __init__(self, notebook: Notebook) -> None:
        self.notebook, self.is_on_screen = notebook, False
        self._warned: set[Remark] = set()
        self._outlook: Outlook | None = None
        self.orders = {
            "why": Order("explains the advice, or the card that you name", self._why, True),
            "if": Order("tries that line, and saves nothing", self._what_if, True),
            "notes": Order("shows the whole notepad", self._notes),
            "advise": Order("shows the best suggestion in each room", self._advise),
            "board": Order("draws the board", self._board),
            "log": Order("lists the lines", self._log),
            "help": Order("lists what you can type", self._help),
        }

    @property
    def question(self) -> str:
        game = self.notebook.assistant.game
        turn, names = current_turn(game), game.table.players
        if turn.seat is None:
            return "Game over> "
        if turn.replier is not None:
            return f"{names[turn.replier]} replies> "
        doing = {Phase.ROLLED: " moves", Phase.MOVED: " suggests"}.get(turn.phase, "'s turn")
        return f"{names[turn.seat]}{doing}> "

    @property
    def seat_in_turn(self) -> int | None:
        return current_turn(self.notebook.assistant.game).seat

    @property
    def words(self) -> list[str]:
        table = self.notebook.assistant.game.table
        return [*table.players, *table.deck.names, *self.verbs, *self.orders, QUIT, NEW]

    @property
    def task(self) -> str:
        """What I am to do, where that isn't up to me."""
        return ""

    @property
    def recent(self) -> Sequence[Suggestion | Accusation]:
        """What has happened that I didn't type."""
        return ()

    def opening(self) -> Response:
        return Response([Styled("Type each turn as it happens, or `help`.")], has_changed=True)

    def news(self) -> str:
        return lesson(self.notebook.assistant, self.notebook.earlier)

    def outlook(self) -> Outlook:
        """It takes a while. Any thread may ask."""
        now, known = self.notebook.advice(), self._outlook
        if known is None or known.now is not now:
            self._outlook = known = outlook_of(self.notebook.assistant, now, self.notebook.room)
        return known

    def fresh(self, warnings: Iterable[Remark]) -> list[Remark]:
        """Each warning is given once."""
        unseen = [warning for warning in warnings if warning not in self._warned]
        self._warned.update(unseen)
        return unseen

    def enter(self, text: str) -> Response:
        order, rest = self._order_in(text)
        try:
            return order.obey(rest) if order else self._line(text.strip())
        except Refused as refusal:
            return self._refusal(refusal, can_mend=order is not self.orders["if"])
        except CluedoError as error:
            return self.failure(error)

    def catch_up(self) -> Response | None:
        """With what another program has done to the file, if anything."""
        try:
            if not self.notebook.refresh():
                return None
        except Refused as refusal:
            return self.failure(refusal.error)._replace(has_changed=True)
        except CluedoError as error:
            return self.failure(error)
        return Response([Styled("Another program changed the file.", "yellow")], has_changed=True)

    def failure(self, error: CluedoError) -> Response:
        if not error.lines:
            return Response([Styled(line, "red") for line in str(error).splitlines()])
        path, lines = self.notebook.path, self.notebook.lines
        way_on = Styled(f"Put the log right {self.way_to_mend}.", "red")
        return Response([way_on], lambda: failure_text(error, path, lines))

    def preview(self, text: str) -> Styled:
        """How this would be read, if Enter came next. It is quick, and changes nothing."""
        order, _ = self._order_in(text)
        if leaving := way_out(text):
            return Styled("Enter quits." if leaving == QUIT else "Enter starts the next game.")
        if order and order.meaning:
            return Styled(f"Enter {order.meaning}.")
        try:
            return self._rehearse(text.strip())
        except (Refused, CluedoError) as failure:
            error = failure.error if isinstance(failure, Refused) else failure
            begun = None if order else self._unfinished(text)
            return Styled(begun or str(error).splitlines()[0], "dim")

    def _line(self, text: str) -> Response:
        """Whatever is no order."""
        raise NotImplementedError

    def _rehearse(self, text: str) -> Styled:
        raise NotImplementedError

    def _unfinished(self, text: str) -> str | None:
        begun = [w for w in (*self.orders, QUIT) if len(text) > 2 and w.startswith(text.lower())]
        return f"Tab completes `{begun[0]}`." if begun else None

    def _order_in(self, text: str) -> tuple[Order | None, str]:
        word, _, rest = text.strip().partition(" ")
        order = self.orders.get(word.lower())
        is_name = word.lower() in map(str.lower, self.notebook.assistant.game.table.players)
        if order is None or (rest and (is_name or not order.takes_more)):
            return None, text
        return order, rest.strip()

    def _refusal(self, refusal: Refused, can_mend: bool) -> Response:
        error, path = refusal.error, self.notebook.path
        is_clash = isinstance(error, Clash)
        way_on = "Retype it, or type `mend N`."
        if not (is_clash and can_mend):
            way_on = "Type `help` for the shorthand."
        is_typo = not is_clash and set(error.lines) <= set(refusal.changes)
        return Response(
            [Styled(f"Not saved. {way_on}", "red")],
            lambda: failure_text(error, path, refusal.lines),
            gist=Styled(f"Not saved: {str(error).splitlines()[0]}", "red") if is_typo else None,
        )

    def _why(self, rest: str) -> Response:
        if not rest:
            outlook = self.outlook()
            return Response(page=lambda: why_text(outlook))
        card, _, holder = rest.partition(",")
        proof = self.notebook.assistant.explain(card, holder.strip() or None)
        return Response(page=lambda: explanation_text(proof))

    def _what_if(self, text: str) -> Response:
        supposed = self.notebook.what_if(text)
        odds, news = supposed.odds().arrays, lesson(supposed, self.notebook.assistant)
        found = supposed.advise(room=self.notebook.room) if self.shows_advice else None

        def upshot() -> Iterable[Line]:
            yield from summary_text(supposed.game, odds, news)
            yield from action_text(found) if found and found.action.kind != "wait" else ()

        note = Styled("That was a what-if, and nothing is saved.", "yellow")
        return Response([note], self._with_notepad(odds, upshot))

    def _notes(self, _: str) -> Response:
        game, odds = self.notebook.assistant.game, self.notebook.assistant.odds().arrays
        news = self.news() if game.events else None
        facts, shown = open_facts(game, odds.known), shown_by_me(game)

        def jottings() -> Iterable[Line]:
            yield from summary_text(game, odds, news)
            yield from (*open_facts_text(game.table, facts), *shown_text(game.table, shown))

        return Response(page=self._with_notepad(odds, jottings))

    def _with_notepad(self, odds: Odds, words: Prose) -> Prose:
        """The words are seen first: at the top of a page, or at the end of what scrolls."""
        if self.is_on_screen:
            return lambda: (*words(), "", *notepad_text(odds))
        return lambda: (*notepad_text(odds), "", *words())

    def _advise(self, _: str) -> Response:
        found = self.notebook.advice()
        return Response(page=lambda: advice_text(found))

    def _board(self, _: str) -> Response:
        require_board(game := self.notebook.assistant.game)
        path: Sequence[Place] = self.notebook.advice().path if self.shows_advice else ()
        return Response(page=lambda: board_map(game, path))

    def _log(self, _: str) -> Response:
        lines = self.notebook.lines
        return Response(page=lambda: log_text(lines), from_end=True)

    def _help(self, _: str) -> Response:
        return Response(page=lambda: help_text([*self.help, *ON_THE_SCREEN * self.is_on_screen]))
