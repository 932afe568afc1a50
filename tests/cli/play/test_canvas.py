from prompt_toolkit.data_structures import Point
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from cluedo_cli.cli.play.canvas import Canvas
from cluedo_cli.cli.terminal import Styled

LINES = [["ab ", Styled("Plu", "bold green", "Plum")], "\x1b[2J", "too low"]


def drawn():
    heard = []
    canvas = Canvas(lambda *_: LINES, heard.append, heard.append)
    return canvas, canvas.create_content(20, 2), heard


def reports(kind, column, row=0):
    canvas, _, heard = drawn()
    canvas.mouse_handler(MouseEvent(Point(column, row), kind, MouseButton.LEFT, frozenset()))
    return heard


def test_the_lines_that_fit_are_drawn_in_their_styles_and_harmless():
    _, content, _ = drawn()
    assert content.line_count == 2
    assert content.get_line(0) == [("", "ab "), ("bold ansigreen", "Plu")]
    assert content.get_line(1) == [("", "\ufffd[2J")]


def test_a_click_types_the_keys_of_the_cell_under_it_once():
    clicks = [reports(MouseEventType.MOUSE_UP, column) for column in (2, 3, 5, 6)]
    assert clicks == [[], ["Plum"], ["Plum"], []]
    assert reports(MouseEventType.MOUSE_DOWN, 3) == reports(MouseEventType.MOUSE_UP, 3, row=2) == []


def test_the_wheel_scrolls_both_ways():
    assert reports(MouseEventType.SCROLL_UP, 0) < [0] < reports(MouseEventType.SCROLL_DOWN, 0)
