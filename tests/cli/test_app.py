from unittest import mock

from cluedo_cli import Assistant
from tests.helpers import ROOT, answer, cluedo
from tests.small_game import DEALT, printed


def test_with_no_arguments_the_help_lists_every_command_that_has_a_file():
    files = {path.stem for path in (ROOT / "cluedo_cli/cli/commands").glob("[a-z]*.py")}
    assert files <= {line.split()[0] for line in printed() if line}


def test_a_bad_option_points_to_the_help_of_its_command():
    status, out, err = cluedo("odds", "--bogus")
    assert (status, out) == (2, "")
    assert "cluedo odds --help" in err


def test_running_out_of_memory_is_a_limit():
    with mock.patch.object(Assistant, "deduce", side_effect=MemoryError):
        assert answer("deduce", log=DEALT, status=5)["error"]["kind"] == "limit"
