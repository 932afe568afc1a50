"""The work behind the screen. One thread takes the lines in order, and one thinks of advice."""

from collections.abc import Callable
from queue import Empty, Queue
from threading import Event, Thread

from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.cli.play.layout import Showing
from cluedo_cli.cli.play.pager import Pager
from cluedo_cli.cli.play.responses import Responder, Response, exit_in
from cluedo_cli.cli.terminal import WIDTH, Styled
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.wording.prose import on_lines

_LOOK_EVERY = 0.25  # seconds, for what other programs write


class Worker:
    """Keeps what is to be shown up to date. It calls `redraw` and `finish` from its threads."""

    def __init__(
        self,
        responder: Responder,
        redraw: Callable[[], None],
        finish: Callable[[str | Exception], None],
    ) -> None:
        self._responder, self._redraw, self._finish = responder, redraw, finish
        self._typed: Queue[tuple[str, Event]] = Queue()
        self._last, self._wanted = Event(), Event()
        self._last.set()
        self._advised: tuple[int, Outlook | CluedoError] | None = None  # for this revision
        self._showing = Showing(responder.game.view)
        self._show(responder.opening())

    def start(self) -> None:
        for work in (self._take_lines, self._think):
            Thread(target=self._guarded, args=(work,), daemon=True).start()

    @property
    def showing(self) -> Showing:
        showing, advised = self._showing, self._advised
        if advised is None or advised[0] != showing.view.revision:
            return showing
        return showing._replace(outlook=advised[1])

    @property
    def is_busy(self) -> bool:
        return not self._last.is_set()

    def enter(self, text: str) -> None:
        self._last = Event()
        self._typed.put((text, self._last))

    def wait(self, seconds: float) -> None:
        """Wait, at most so long, for the lines that were entered."""
        self._last.wait(seconds)

    def close_page(self) -> None:
        self._showing = self._showing._replace(pager=None)

    def drawn(self) -> None:
        """Start on the advice, only now that it can no longer slow the drawing."""
        showing = self.showing
        if showing.view.shows_advice and showing.outlook is None and not self.is_busy:
            self._wanted.set()

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:
            self._finish(error)

    def _take_lines(self) -> None:
        while True:
            try:
                text, done = self._typed.get(timeout=_LOOK_EVERY)
            except Empty:
                if outside := self._responder.refresh():
                    self._show(outside)
                    self._redraw()
                continue
            if leaving := exit_in(text):
                self._responder.refresh()
                self._last.set()
                return self._finish(leaving)
            self._show(self._responder.enter(text))
            done.set()
            self._redraw()

    def _show(self, response: Response) -> None:
        notes = (*response.notes, *map(_warning_note, response.view.warnings))
        pager = response.page and Pager(response.page, response.from_end)
        if pager:
            pager.lay_out(WIDTH)
        self._showing = Showing(response.view, notes=notes, pager=pager)

    def _think(self) -> None:
        while self._wanted.wait():
            self._wanted.clear()
            revision = self._showing.view.revision
            try:
                self._advised = revision, self._responder.game.outlook()
            except CluedoError as error:
                self._advised = revision, error
            self._redraw()


def _warning_note(warning: Remark) -> Styled:
    where = f" ({on_lines(warning.lines)})" if warning.lines else ""
    return Styled(f"Warning{where}: {warning.message}", "yellow")
