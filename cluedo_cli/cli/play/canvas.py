"""Our lines as a control of prompt_toolkit, whose cells can be clicked."""

from collections.abc import Callable
from functools import cache

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import UIContent, UIControl
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType

from cluedo_cli.cli.terminal import COLOURS, Line, Styled, cells_of, harmless

_WHEEL = {MouseEventType.SCROLL_UP: -3, MouseEventType.SCROLL_DOWN: 3}


class Canvas(UIControl):
    """A control that shows the lines that `draw` gives for its size, and reports the mouse.

    `click` gets the keys of the cell that was clicked, and `scroll` a number of rows.
    """

    def __init__(
        self,
        draw: Callable[[int, int], list[Line]],
        click: Callable[[str], None],
        scroll: Callable[[int], None],
    ) -> None:
        self._draw, self._click, self._scroll = draw, click, scroll
        self._rows: list[list[Styled]] = []

    def create_content(self, width: int, height: int) -> UIContent:
        self._rows = [
            [Styled(cell) if isinstance(cell, str) else cell for cell in cells_of(line)]
            for line in self._draw(width, height)[:height]
        ]
        return UIContent(self._fragments, len(self._rows), show_cursor=False)

    def _fragments(self, row: int) -> StyleAndTextTuples:
        cells = self._rows[row] if self._rows else []
        return [(_style(c.style), harmless(c.text).replace("\t", " ")) for c in cells if c.text]

    def mouse_handler(self, mouse_event: MouseEvent) -> None:
        column, row = mouse_event.position
        if mouse_event.event_type in _WHEEL:
            self._scroll(_WHEEL[mouse_event.event_type])
        elif mouse_event.event_type == MouseEventType.MOUSE_UP and row < len(self._rows):
            keys = [cell.keys for cell in self._rows[row] for _ in cell.text]
            if column < len(keys) and keys[column]:
                self._click(keys[column])


@cache
def _style(style: str) -> str:
    """Translate one of our styles for prompt_toolkit, not every release of which has `dim`."""
    names = {colour: f"ansi{colour}" for colour in COLOURS} | {"dim": "ansibrightblack"}
    return " ".join(names.get(word, word) for word in style.split())
