from cluedo_cli.cli.terminal import text_of
from cluedo_cli.cli.text.errors import failure_text, warning_lines
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.wording.message import Message
from tests.small_game import plain

WHAT = Message("no such card", "try Rope")()


def text(line, *remarks):
    error = CluedoError("syntax", *remarks)
    return [text_of(row).rstrip() for row in failure_text(error, "a.clue", {3: line})]


def test_the_carets_stand_under_the_cause_even_after_wide_letters():
    assert text("王 has Rop", Remark(WHAT, (3,), (6, 9))) == [
        "a.clue:3:7: no such card",
        "  王 has Rop",
        "         ^^^ try Rope",
    ]


def test_a_long_line_is_cut_down_to_its_cause():
    _, line, carets = text("x" * 500 + "Rop" + "x" * 400, Remark(WHAT, (3,), (500, 503)))
    assert line.index("Rop") == carets.index("^^^") < 80


def test_a_line_with_two_faults_gets_its_offer_once_and_last():
    remark = Remark(WHAT, (3,), offers=("Bob has Rope",))
    assert ["Bob has Rope" in row for row in text("Bo has Rop", remark, remark)] == [False] * 6 + [
        True
    ]


def test_a_warning_is_placed_only_if_it_is_about_one_line():
    warnings = warning_lines("a.clue", [Remark(WHAT, (3,)), Remark(WHAT, (3, 4))])
    assert [row.split()[0] for row in plain(warnings)] == ["a.clue:3:", "a.clue:"]
