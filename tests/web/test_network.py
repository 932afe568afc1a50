import pytest

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.web.network import best_address

UNREACHABLE = [("lo", "127.0.0.1"), ("eth1", "169.254.3.4"), ("eth2", "8.8.8.8")]


@pytest.mark.parametrize(
    ("interfaces", "best"),
    [
        ([("docker0", "172.17.0.1"), ("wlan0", "10.0.0.7")], "10.0.0.7"),
        ([("utun3", "192.168.9.9"), ("en0", "10.0.0.7")], "10.0.0.7"),
        ([("eth0", "10.1.1.1"), ("Wi-Fi", "192.168.1.5")], "192.168.1.5"),
        ([("VirtualBox Host-Only", "192.168.56.1"), ("Wi-Fi", "192.168.1.5")], "192.168.1.5"),
    ],
)
def test_the_address_is_one_that_a_phone_can_reach(interfaces, best):
    assert best_address(UNREACHABLE + interfaces) == best


def test_with_no_local_network_the_error_says_what_to_do():
    with pytest.raises(CluedoError, match=r"no local network.*--host"):
        best_address(UNREACHABLE)
