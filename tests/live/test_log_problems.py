from cluedo_cli import Assistant
from cluedo_cli.live.log_problems import in_order, keeping_the_old_text, next_problem
from cluedo_cli.live.settling import snapshot_of
from cluedo_cli.log.storage.files import LogFile
from tests.small_game import BEGUN, CLASHING


def snapshot(log):
    return snapshot_of(LogFile(log.encode()), Assistant)


def test_a_refused_line_gets_an_offer_which_keeps_the_old_text_as_a_comment():
    problem = next_problem(now := snapshot(BEGUN + "Cyd has Hlal\n"))
    assert (problem.line, problem.is_unsettled, next_problem(now, [8])) == (8, False, None)
    edits = keeping_the_old_text(problem, problem.fixes[0], now.lines)
    assert now.edited(edits).lines[8] == "Cyd has Hall  # was: Cyd has Hlal"


def test_each_repair_of_a_clash_mends_it():
    problem = next_problem(now := snapshot(CLASHING))
    assert problem.error.lines == [7, 8]
    assert {next_problem(now.edited(fix.edits)) for fix in problem.fixes} == {None}


def test_an_entry_that_fits_has_no_error_and_its_fix_settles_it_as_it_is():
    problem = next_problem(now := snapshot(BEGUN + "# unsettled: cyd has hall\n"))
    (fix,) = problem.fixes
    edits = keeping_the_old_text(problem, fix, now.lines)
    assert (problem.error, now.edited(edits).lines[8]) == (None, "Cyd has Hall")


def test_what_holds_up_the_game_comes_first_and_then_what_clashes():
    lines = "# unsettled: zz\n# unsettled: Cyd has Plum\nBob skips\n# unsettled: qq\n"
    assert list(in_order(Assistant(BEGUN + lines)).values()) == ["qq", "Cyd has Plum", "zz"]
