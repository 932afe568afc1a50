import pytest

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.web.network import Adapter, likeliest_first

UNREACHABLE = [
    ("lo", "127.0.0.1"),
    ("eth1", "169.254.3.4"),
    ("eth2", "8.8.8.8"),
    ("en5", "0.0.0.0"),
]
REAL = ["wlp3s0", "en0", "eth0", "Intel(R) Wi-Fi 6 AX201", "Realtek PCIe GbE Family Controller"]
VIRTUAL = [
    "docker0",
    "utun3",
    "bridge100",
    "VirtualBox Host-Only Ethernet Adapter",
    "Microsoft Wi-Fi Direct Virtual Adapter #2",
    "ZeroTier Virtual Port",
    "WireGuard Tunnel",
    "TAP-Windows Adapter V9",
]


def addresses(*adapters):
    return [one.address for one in likeliest_first(map(Adapter._make, [*UNREACHABLE, *adapters]))]


@pytest.mark.parametrize("virtual", VIRTUAL)
def test_a_real_adapter_comes_first_whatever_its_address_and_the_other_is_kept(virtual):
    for real in REAL:
        found = addresses((virtual, "192.168.2.1"), (real, "10.0.0.7"))
        assert found == ["10.0.0.7", "192.168.2.1"]


def test_wireless_goes_before_wired_and_that_before_a_name_that_is_not_known():
    found = addresses(("nordlynx", "192.168.9.9"), ("eth0", "192.168.1.5"), ("wlan0", "10.0.0.7"))
    assert found == ["10.0.0.7", "192.168.1.5", "192.168.9.9"]


def test_of_like_adapters_a_home_routers_address_is_first():
    assert addresses(("en0", "10.1.1.1"), ("en1", "192.168.1.5"))[0] == "192.168.1.5"


def test_with_no_local_network_the_error_says_what_to_do():
    with pytest.raises(CluedoError, match=r"no local network.*--host"):
        addresses()
