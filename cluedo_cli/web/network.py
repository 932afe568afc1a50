"""This computer's address in the local network, found by listing its interfaces."""

from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

from cluedo_cli.game.errors import CluedoError

# A phone can't reach the networks of containers, virtual machines and VPNs.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "hyper-v")
_VPNS = ("tun", "utun", "tap", "wg", "tailscale", "zt")


def local_address() -> str:
    adapters = ifaddr.get_adapters()
    return best_address(
        (a.nice_name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str)
    )


def best_address(interfaces: Iterable[tuple[str, str]]) -> str:
    """Of these names and IPv4 addresses, the one that a phone on the same Wi-Fi would reach."""
    found = [(name.lower(), IPv4Address(address)) for name, address in interfaces]
    local = [(n, a) for n, a in found if a.is_private and not (a.is_loopback or a.is_link_local)]
    if not local:
        hint = "join the phone's Wi-Fi, or give the address with --host"
        raise CluedoError("usage", f"this computer is on no local network: {hint}")
    # Home routers nearly always hand out 192.168.x.x.
    return str(
        min(local, key=lambda one: (one[0].startswith(_VIRTUAL + _VPNS), one[1].packed[0] != 192))[
            1
        ]
    )
