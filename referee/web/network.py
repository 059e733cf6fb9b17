"""This computer's addresses, and the sockets that listen on them."""

import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

LOOPBACK = "127.0.0.1"
# Adapters that containers, virtual machines and VPNs add. A phone is seldom behind one.
_VIRTUAL = ("docker", "br-", "virbr", "vbox", "virtual", "vmnet", "vmware", "hyper-v", "tun", "wg")


def local_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """Where a phone on the same network may reach this computer, the likeliest first.

    An address that the whole internet could reach is left out.
    """
    ranked = []
    for adapter in adapters:
        is_virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_global and not address.is_loopback:
                is_home = str(address).startswith("192.168.")
                ranked.append((address.is_link_local, is_virtual, not is_home, str(address)))
    return list(dict.fromkeys(address for *_, address in sorted(ranked)))


def listen(port: int, phones: bool) -> list[socket.socket]:
    """Sockets on one port, with this computer's own last. Port 0 takes any that is free."""
    own = socket.create_server((LOOPBACK, port))
    sockets = []
    for address in local_addresses(ifaddr.get_adapters()) if phones else ():
        with suppress(OSError):  # Windows also lists the addresses of unplugged adapters.
            sockets.append(socket.create_server((address, own.getsockname()[1])))
    return [*sockets, own]


def host_of(listener: socket.socket) -> str:
    address, port = listener.getsockname()
    return f"{address}:{port}"
