from cluedo_cli.cli.play.pager import Pager
from tests.small_game import plain


def pager(from_end=False):
    return Pager(lambda: "abcdef", from_end)


def shown(pager):
    """The letters on a screen of four rows, and whether the footer offers more."""
    *lines, footer = plain(pager.lines(40, 4))
    return "".join(lines), "more" in footer


def test_pages_overlap_by_a_line_and_stop_at_the_end():
    pages = pager()
    assert shown(pages) == ("abc", True)
    assert (pages.turn(), shown(pages)) == (True, ("cde", True))
    assert (pages.turn(), shown(pages)) == (True, ("def", False))
    assert not pages.turn()


def test_a_page_that_opens_at_its_end_can_be_turned_back():
    pages = pager(from_end=True)
    assert shown(pages) == ("def", False)
    pages.turn(-5)
    assert shown(pages) == ("abc", True)


def test_lines_are_broken_anew_for_another_width():
    pages = Pager(lambda: ["Plum with the Rope in the Hall"], False)
    assert [plain(pages.lines(columns, 3))[1] for columns in (40, 20)] == ["", "in the Hall"]


def test_the_footer_stays_on_the_last_row_below_a_short_page():
    assert plain(pager().lines(40, 9))[5:] == ["f", "", "", "Enter: back"]
