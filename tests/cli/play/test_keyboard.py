import io
import signal

import pytest
from prompt_toolkit.document import Document

from cluedo_cli.cli.play.keyboard import Keyboard, NameCompleter, ending_tidily
from cluedo_cli.cli.terminal import Terminal


def test_tab_completes_the_last_word_in_any_case():
    completer = NameCompleter(["Rope", "Revolver", "Rope", "Crow"])
    found = completer.get_completions(Document("Ann suggests Plum,ro"), None)
    assert [(one.text, one.start_position) for one in found] == [("Rope", -2)]


def test_piped_lines_are_echoed_and_an_empty_one_is_not_the_end(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"Plum\x1b\r\n\n")))
    keyboard = Keyboard(Terminal())
    assert [keyboard.ask("> ", ()), keyboard.ask("> ", ())] == ["Plum\x1b", ""]
    assert capsys.readouterr().out == "> Plum\ufffd\n> \n"
    with pytest.raises(EOFError):
        keyboard.ask("> ", ())


def test_a_signal_unwinds_with_the_shells_status_only_within_the_block():
    before = signal.getsignal(signal.SIGTERM)
    with pytest.raises(SystemExit) as ending, ending_tidily():
        signal.getsignal(signal.SIGTERM)(signal.SIGTERM, None)
    assert (ending.value.code, signal.getsignal(signal.SIGTERM)) == (143, before)
