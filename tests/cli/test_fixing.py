import pexpect

from tests.helpers import COMMAND, TABLE, answer, cluedo

TYPED = [
    "I askd Plum rope libary and Cyd had the rope",
    "Bob didn't make it to a room",
    "Ann suggests Plum, Knife, Hall; Bob shows Plum",
]


def test_each_refused_line_and_clash_is_asked_about_and_the_typed_line_stays(log):
    log.write_text(TABLE + "\n".join(TYPED) + "\n")
    with pexpect.spawn(COMMAND[0], [*COMMAND[1:], "check", "--fix", str(log)], timeout=60) as fix:
        for wanted in ("Cyd shows Rope", "Bob skips", "can't both be true"):
            fix.expect(f"(?s){wanted}.*or q: ")
            fix.sendline("1")
        fix.expect("readable and possible")
    assert f"Bob skips  # was: {TYPED[1]}\n" in log.read_text()
    assert TYPED[0] in log.read_text() and answer("check", log)["ok"]


def test_a_line_that_is_left_stays_refused(log):
    log.write_text(before := f"{TABLE}{TYPED[1]}\n")
    with pexpect.spawn(COMMAND[0], [*COMMAND[1:], "check", "--fix", str(log)], timeout=60) as fix:
        fix.expect("or q: ")
        fix.sendline("")
        fix.expect(pexpect.EOF)
    assert (fix.exitstatus, log.read_text()) == (2, before)


def test_without_a_terminal_nothing_is_changed_and_it_says_so(log):
    log.write_text(before := f"{TABLE}{TYPED[1]}\n")
    ran = cluedo("check", "--fix", log, log="1\n")
    assert (ran.status, log.read_text()) == (2, before) and "nothing is changed" in ran.err


def test_an_unsettled_entry_is_settled_or_deleted(log):
    log.write_text(f"{TABLE}# unsettled: {TYPED[1]}\n# unsettled: Bob has Rope\n# unsettled: zzz\n")
    with pexpect.spawn(COMMAND[0], [*COMMAND[1:], "check", "--fix", str(log)], timeout=60) as fix:
        for wanted in ("1\\) Bob skips", "fits the log now", "Delete line 6"):
            fix.expect(f"(?s){wanted}.*or q: ")
            fix.sendline("1")
        fix.expect("readable and possible")
    assert log.read_text() == f"{TABLE}Bob skips  # was: {TYPED[1]}\nBob has Rope\n# was: zzz\n"
