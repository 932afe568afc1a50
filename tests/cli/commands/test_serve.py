from unittest import mock

import pytest

from tests.small_game import printed

LINK = "http://127.0.0.1:1/?key=k"
ADAPTERS = [mock.Mock(address="the Wi-Fi"), mock.Mock(address="a VPN")]


@pytest.fixture
def serve(tmp_path):
    """Run the command with no server or browser. Give what it printed, and what it asked for."""

    def run(*options):
        with (
            mock.patch("cluedo_cli.web.server.listening") as listening,
            mock.patch("cluedo_cli.web.network.local_adapters", return_value=ADAPTERS),
            mock.patch("cluedo_cli.cli.commands.serve._show_code") as show_code,
            mock.patch("cluedo_cli.cli.commands.serve._open_in_browser") as browser,
            mock.patch("gc.freeze"),
            mock.patch("gc.set_threshold"),
        ):
            listening.return_value.__enter__.return_value = (server := mock.Mock()), LINK
            assert printed("serve", tmp_path, *options) == [LINK]
        server.serve.assert_called_once()
        _, log_options, host, port, new_key = listening.call_args.args
        assert log_options.past is not None  # a folder's games are its past
        return host, port, new_key, show_code.called, browser.called

    return run


def test_by_default_only_this_computer_is_served_and_its_browser_is_opened(serve):
    assert serve() == ("127.0.0.1", 8421, False, False, True)


def test_a_phone_gets_the_local_network_and_a_code(serve):
    assert serve("--phone", "--port", 0, "--new-key", "--no-browser") == (
        "the Wi-Fi",
        0,
        True,
        True,
        False,
    )
    assert serve("--phone", "--host", "localhost")[0] == "localhost"
