"""This computer's addresses in local networks, found by listing its adapters."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.wording.errors import serving

# Unix gives an adapter a short name, and Windows gives its maker's description.
# A phone can't reach the networks of containers, virtual machines and VPNs.
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge|veth|virbr|lx[cd]br|vbox|vmnet|vnic|u?tun|tap|wg|zt|feth|ppp)"
    r"|virtual|vmware|hyper-v|wi-fi direct|vpn|tunnel|wireguard|zerotier|tailscale|bluetooth"
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11")
_WIRED = re.compile(r"^(en|eth)|ethernet")  # macOS calls its Wi-Fi en0, too


class Adapter(NamedTuple):
    name: str
    address: str  # IPv4


def local_adapters() -> list[Adapter]:
    """This computer's adapters on local networks, likeliest first to be in a phone's reach."""
    return likeliest_first(
        Adapter(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def likeliest_first(adapters: Iterable[Adapter]) -> list[Adapter]:
    """Those of these adapters that are on a local network. It is an error if none is."""
    if not (local := [adapter for adapter in adapters if _is_local(IPv4Address(adapter.address))]):
        raise CluedoError("usage", serving.NO_NETWORK)
    return sorted(local, key=_unlikeliness)


def _is_local(address: IPv4Address) -> bool:
    is_no_network = address.is_loopback or address.is_link_local or address.is_unspecified
    return address.is_private and not is_no_network


def _unlikeliness(adapter: Adapter) -> tuple[bool, ...]:
    name = adapter.name.lower()
    return (
        bool(_VIRTUAL.search(name)),
        not _WIRELESS.search(name),
        not _WIRED.search(name),
        not adapter.address.startswith("192.168."),  # which home routers nearly always hand out
    )
