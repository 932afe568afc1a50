import io
import json
import os
import select
import signal
import subprocess
from contextlib import contextmanager

import pytest

from cluedo_cli import Assistant
from cluedo_cli.log.storage.streams import lines_of
from tests import brute
from tests.helpers import CASES, COMMAND, GAME, ROOT, TABLE, answer, cluedo

TURNS = GAME.removeprefix(TABLE).splitlines()


def followed(log, command="deduce", *options, status=0):
    ran = cluedo(command, "--json", "--follow", *options, log=log)
    assert ran.status == status, ran.err
    return [json.loads(line) for line in ran.out.splitlines()]


def errors_in(documents):
    return [document.get("error", {}).get("lines") for document in documents]


@pytest.mark.parametrize("command", ["deduce", "odds", "suggest", "advise", "check"])
def test_each_statement_gets_the_answer_to_the_log_so_far(command):
    log = f"Friday night\n{TABLE}\n# a note\nRound 1\n{TURNS[0]}\n\nRound 2\n{TURNS[1]}  # hm"
    assert followed(log, command) == [answer(command, "--upto", n, log=log) for n in (8, 11)]


LOGS = {path.name: path.read_text() for path in (CASES / "doubt").glob("s*.clue")}


LOGS["board"] = (ROOT / "examples/board.clue").read_text()


LOGS["replies on their own lines"] = GAME.replace("; Bob", "\nBob").replace("; Cyd", "\nCyd")


LOGS["no sizes"] = brute.random_game(3, 4, 16).text.replace(" (4)", "").replace(" (5)", "")


LOGS |= {f"odd {n}": brute.random_game(n, 3 + n, 16, odd=True, spectator=n).text for n in (0, 1)}


@pytest.mark.parametrize("name", sorted(LOGS))
def test_what_is_kept_from_line_to_line_changes_no_answer(name):
    lines = LOGS[name].splitlines()
    plays = [n for n, line in enumerate(lines, 1) if line and line[0] != "#" and ":" not in line]
    afresh = [Assistant("\n".join(lines[:n]), name="<stdin>").odds().to_json() for n in plays]
    assert followed(LOGS[name], "odds") == afresh


def test_an_assistant_keeps_nothing_from_a_log_that_differs():
    one, other = Assistant(GAME), Assistant(GAME.replace("Cyd shows Rope", "Cyd shows Plum"))
    assert one.deduce() != other.deduce() == one.of(other.log).deduce()


def test_a_bad_line_gets_its_error_and_is_left_out():
    bad = ["Bob has Rpe", "Bob has Plum", "x" * 2_000, "me: Bob"]
    log = "\n".join([TABLE + TURNS[0], *bad, TURNS[1]])
    found = followed(log, status=5)
    assert errors_in(found) == [None, [5], [4, 6], [7], [8], None]
    assert found[-1]["holders"] == answer("deduce", "--upto", 5, log=GAME)["holders"]
    assert found[-1]["warnings"] == [
        {"message": "lines 5, 6, 7 and 8 are left out", "lines": [5, 6, 7, 8]}
    ]


def test_a_reply_goes_with_its_suggestion_or_not_at_all():
    asking = f"{TABLE}Bob suggests Plum, Rope, Hall\n"
    found = followed(f"{asking}Cyd sugests Plum, Rpe, Hall\nDee shows ?", status=2)
    assert "line 5, which is left out" in found[-1]["error"]["message"]
    found = followed(f"{asking}Cyd shows Lead Pipe\nCyd shows Rope", status=2)
    assert found[-1]["holders"]["Rope"] == ["Cyd"]


@pytest.mark.parametrize("clashing", ["Dee shows ?", "hand: Plum, Knife, Wrench, Hall, Study"])
def test_a_reply_or_a_late_header_that_clashes_is_left_out(clashing):
    start = TABLE.replace("hand:", "# hand:") + "Dee lacks Plum, Rope, Hall\nBob has Plum\n"
    found = followed(f"{start}Cyd suggests Plum, Rope, Hall\n{clashing}\nBob has Rope", status=3)
    assert ["error" in document for document in found] == [False, False, False, True, False]


def test_a_bad_header_gets_its_error_and_can_be_sent_again():
    typo, hand = TABLE.replace("Knife", "Knfe"), TABLE.splitlines()[2]
    found = followed(f"{typo}{TURNS[0]}\n{hand}\n", status=2)
    assert errors_in(found) == [[3], None, None]
    assert found[-1]["holders"] == answer("deduce", "--upto", 4, log=GAME)["holders"]
    assert errors_in(followed(typo, status=2)) == [[3]]
    assert followed(TABLE) == followed("") == []


def test_a_bad_first_turn_or_endless_junk_is_not_met_with_silence():
    assert errors_in(followed(f"{TABLE}blah blah\nBob has Knife\n{TURNS[0]}", status=3)) == [
        [4],
        [3, 5],
        None,
    ]
    assert errors_in(followed("blah blah\n" * 30, status=2))[0] is not None


def test_an_export_starts_a_new_game():
    first, second = (cluedo("fmt", "--json", log=log).out for log in (GAME, "players: X, Y, Z"))
    found = followed(f"{first}Bob has Hall\n{{oops\n{second}Y has Plum\n", status=3)
    assert errors_in(found) == [None, [3, 8], [], None, None]
    assert found[0] == answer("deduce", log=GAME)
    assert [len(f["holders"]["Plum"]) for f in found[3:]] == [4, 1]


def test_a_line_is_kept_if_only_a_what_if_clashes_with_it():
    found = followed(GAME, "deduce", "--assume", "Cyd has Green", status=3)
    assert errors_in(found) == [None, [5, 6], [5, 7], [5, 8]]


def test_the_last_answer_says_whether_it_is_solved():
    followed(GAME, "deduce", "--require-solved", status=4)
    followed(f"{GAME}envelope has Plum, Gun, Lounge", "deduce", "--require-solved", status=0)


def test_text_has_a_heading_for_each_answer_and_csv_one_header():
    text = cluedo("check", "--follow", log=GAME.replace("hand:", "# hand:"))
    assert [line for line in text.out.splitlines() if "==>" in line][-1] == "==> <stdin>:7 <=="
    assert text.err.count("warning") == 1
    header, *rows = cluedo("odds", "--follow", "--csv", log=GAME).out.splitlines()
    assert header == "card,Ann,Bob,Cyd,Dee,envelope,source,line"
    assert [row.rsplit(",", 1)[1] for row in rows] == [n for n in "4567" for _ in range(21)]


class Trickle(io.BytesIO):
    def read1(self, _):
        return super().read1(1)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("stream", [io.BytesIO, Trickle])
def test_a_stream_may_have_any_encoding_and_line_end_of_a_log(encoding, stream):
    data = "Zoë’s\r\n\r\nb\rc\n\nd".encode(encoding)
    assert list(lines_of(stream(data))) == ["Zoë’s", "", "b", "c", "", "d"]


@contextmanager
def running(*arguments):
    """The process, and a function that waits for its next document."""
    with subprocess.Popen(
        [*COMMAND, "deduce", "--json", "--follow", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as follower:

        def next_document():
            assert select.select([follower.stdout], [], [], 60)[0]
            return json.loads(follower.stdout.readline())

        try:
            yield follower, next_document
        finally:
            follower.kill()


def test_an_open_pipe_is_answered_at_once():
    with running() as (follower, next_document):
        follower.stdin.write(f"{TABLE}{TURNS[0]}\nBob has".encode())
        assert next_document()["holders"]["Rope"] == ["Cyd"]
        follower.stdin.write(b" Kitchen\n")
        assert next_document()["holders"]["Kitchen"] == ["Bob"]
        follower.stdin.close()
        assert (follower.wait(60), follower.stderr.read()) == (0, b"")


def test_a_file_is_answered_after_each_way_of_saving_it(tmp_path):
    (log := tmp_path / "game.clue").write_text(GAME)
    with running(log) as (follower, next_document):
        assert next_document() == answer("deduce", log)
        answer("add", log, "Bob has Ballroom")
        assert next_document() == answer("deduce", log)
        # As Vim does: the old file is moved away, and a new one is written in its place.
        log.rename(tmp_path / "game.clue~")
        log.write_text(f"{GAME}Bob has Kitchn\n")
        assert next_document()["error"]["lines"] == [8]
        (tmp_path / "draft").write_text(f"{GAME}Bob has Lounge \n")
        os.replace(tmp_path / "draft", log)
        assert next_document()["holders"]["Lounge"] == ["Bob"]
        log.unlink()
        assert "can't read" in next_document()["error"]["message"]
        log.write_text(TABLE)
        assert next_document() == answer("deduce", log)
        follower.send_signal(signal.SIGINT)
        assert follower.wait(60) == 130
        assert b"Traceback" not in follower.stderr.read()


@pytest.mark.parametrize("paths", [["missing.clue"], ["-", ROOT / "examples/friday.clue"]])
def test_what_cannot_be_followed_is_bad_usage(paths):
    assert answer("odds", "--follow", *paths, status=2)["error"]["kind"] == "usage"
