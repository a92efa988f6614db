"""Where others can reach this computer. It is read from the list of interfaces: nothing is sent."""

import re
import socket
from ipaddress import IPv4Address, ip_address
from typing import NamedTuple

import psutil

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642
LAST_PORT = "classroom port"  # a setting
# Tunnels, and networks that exist only between this computer and its virtual machines.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|vmnet|vboxnet|bridge|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vmware|vpn|tailscale|wireguard|bluetooth",
    re.IGNORECASE,
)


class Network(NamedTuple):
    name: str
    address: str


def networks() -> list[Network]:
    """Those that are connected, with the likeliest to reach a classroom first."""
    connected = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        Network(name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in connected and each.family == socket.AF_INET and not is_loopback(each.address)
    ]
    return sorted(found, key=_unlikeliness)


def _unlikeliness(network: Network) -> tuple[bool, bool, bool]:
    address = IPv4Address(network.address)
    return bool(_VIRTUAL.search(network.name)), address.is_link_local, not address.is_private


def is_loopback(address: str) -> bool:
    return ip_address(address).is_loopback


def urls(address: str, port: int) -> list[str]:
    """What to type in a browser, for a server that listens on `address`."""
    hosts = [f"[{address}]" if ":" in address else address]
    if ip_address(address).is_unspecified:
        hosts = [network.address for network in networks()] or [LOOPBACK]
    return [f"http://{host}:{port}" for host in hosts]
