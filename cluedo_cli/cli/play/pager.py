"""A long answer, a screenful at a time."""

from cluedo_cli.cli.play.responses import Page
from cluedo_cli.cli.terminal import Line, Styled, folded, pane


class Pager:
    def __init__(self, page: Page, from_end: bool) -> None:
        self._page, self._from_end = page, from_end
        self._columns = self._top = self._rows = 0
        self._lines: list[Line] = []

    def lay_out(self, columns: int) -> None:
        """Break the page into lines. The first time is slow if that works the answer out."""
        if columns != self._columns:
            with pane(columns):
                self._lines = [part for line in self._page() for part in folded(line, columns)]
            self._columns = columns

    def scroll(self, lines: int) -> None:
        self._top = max(min(self._top + lines, len(self._lines) - self._rows), 0)

    def turn(self, pages: int = 1) -> bool:
        """Go on or back by screenfuls, and say whether there was any more."""
        top = self._top
        self.scroll(pages * max(self._rows - 1, 1))
        return self._top != top

    def lines(self, columns: int, rows: int) -> list[Line]:
        self.lay_out(columns)
        self._rows = max(rows - 1, 1)
        self.scroll(len(self._lines) if self._from_end else 0)
        self._from_end = False
        shown = self._lines[self._top : self._top + self._rows]
        has_more = self._top + self._rows < len(self._lines)
        keys = ["PgUp: earlier"] if self._top else []
        keys += ["Enter: more", "Esc: back"] if has_more else ["Enter: back"]
        footer = "   ".join(keys)
        return [*shown, *[""] * (self._rows - len(shown)), [Styled(f" {footer} ", "reverse")]]
