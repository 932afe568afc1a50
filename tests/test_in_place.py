"""Saving keeps a log's other names, and whoever has it open."""

import os
from unittest import mock

import pytest

from cluedo_cli.assistant.saving import save_over
from cluedo_cli.log.storage.files import LogFile
from tests.helpers import GAME, TABLE, answer, cluedo

LINE = "Bob has Lounge"


@pytest.fixture
def names(tmp_path):
    (log := tmp_path / "game.clue").write_text(GAME)
    (link := tmp_path / "link.clue").hardlink_to(log)
    return log, link


def test_a_reader_with_the_file_open_sees_each_added_line(tmp_path):
    (log := tmp_path / "game.clue").write_text(GAME)
    with log.open() as tail:
        tail.read()
        answer("add", log, LINE)
        assert tail.read() == f"{LINE}\n"


def test_a_hard_link_survives_a_line_that_is_added_or_changed(names):
    log, link = names
    answer("add", log, "Ann suggests Plum, Rope, Lounge")
    answer("add", log, "no")
    assert link.read_text() == f"{GAME}Ann suggests Plum, Rope, Lounge; Bob passes\n"
    assert link.samefile(log)
    assert set(log.parent.iterdir()) == set(names)


def test_a_shorter_log_keeps_what_another_program_appended(names):
    log, link = names
    log.write_text(f"{GAME}{LINE}\n")
    save_over(log, LogFile(GAME.encode()), LogFile(TABLE.encode()))
    assert link.read_text() == f"{TABLE}{LINE}\n"


@pytest.mark.parametrize("line", [LINE, "no"])
def test_a_write_that_fails_is_taken_back(names, line):
    log, link = names
    log.write_text(before := f"{GAME}Ann suggests Plum, Rope, Lounge\n")
    with mock.patch.object(os, "fsync", side_effect=[None, OSError(5, "Input/output error")]):
        ran = cluedo("add", log, line)
    assert (ran.status, link.read_text()) == (2, before)
    assert "the log is unchanged" in ran.err
