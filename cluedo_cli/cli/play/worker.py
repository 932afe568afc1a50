"""The work behind the screen. One thread takes the lines in order, and one thinks of advice."""

from collections.abc import Callable
from queue import Empty, Queue
from threading import Event, Thread

from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.cli.play.pager import Pager
from cluedo_cli.cli.play.scene import Scene, Showing, for_the_screen, scene_of
from cluedo_cli.cli.play.sitting import Response, Sitting, way_out
from cluedo_cli.cli.terminal import WIDTH
from cluedo_cli.game.errors import CluedoError

_LOOK_EVERY = 0.25  # seconds, for what other programs write


class Worker:
    """`redraw` and `finish` are called from its threads."""

    def __init__(
        self,
        sitting: Sitting,
        redraw: Callable[[], None],
        finish: Callable[[str | Exception], None],
    ) -> None:
        self._sitting, self._redraw, self._finish = sitting, redraw, finish
        self._typed: Queue[tuple[str, Event]] = Queue()
        self._last, self._wanted = Event(), Event()
        self._last.set()
        self._advised: tuple[Scene, Outlook | CluedoError] | None = None
        self._showing = Showing(scene_of(sitting))
        self._show(sitting.opening())

    def start(self) -> None:
        for work in (self._take_lines, self._think):
            Thread(target=self._guarded, args=(work,), daemon=True).start()

    @property
    def showing(self) -> Showing:
        showing, advised = self._showing, self._advised
        if advised is None or advised[0] is not showing.scene:
            return showing
        return showing._replace(scene=showing.scene._replace(outlook=advised[1]))

    @property
    def is_busy(self) -> bool:
        return not self._last.is_set()

    def enter(self, text: str) -> None:
        self._last = Event()
        self._typed.put((text, self._last))

    def wait(self, seconds: float) -> None:
        """For the lines that were entered."""
        self._last.wait(seconds)

    def close_page(self) -> None:
        self._showing = self._showing._replace(pager=None)

    def drawn(self) -> None:
        """Only now does the thinking start, since it would slow the drawing."""
        scene = self.showing.scene
        if scene.shows_advice and scene.outlook is None and not self.is_busy:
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
                if outside := self._sitting.catch_up():
                    self._show(outside)
                    self._redraw()
                continue
            if leaving := way_out(text):
                self._sitting.catch_up()
                self._last.set()
                return self._finish(leaving)
            self._show(self._sitting.enter(text))
            done.set()
            self._redraw()

    def _show(self, response: Response) -> None:
        sitting, scene = self._sitting, self._showing.scene
        try:
            # A refusal too may have taken in a change from outside.
            if response.has_changed or scene.lines != sitting.notebook.lines:
                scene = scene_of(sitting)
            response = for_the_screen(sitting, response)
        except CluedoError as error:
            response = sitting.failure(error)
        pager = response.page and Pager(response.page, response.from_end)
        if pager:
            pager.lay_out(WIDTH)
        self._showing = Showing(scene, tuple(response.notes), pager)

    def _think(self) -> None:
        while self._wanted.wait():
            self._wanted.clear()
            scene = self._showing.scene
            try:
                self._advised = scene, self._sitting.outlook()
            except CluedoError as error:
                self._advised = scene, error
            self._redraw()
