"""Serving the phones on the same Wi-Fi."""

from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings

EVERY_ADDRESS = "0.0.0.0"  # noqa: S104 - what `--lan` asks for
VIRTUAL = ("docker", "br-", "veth", "virbr", "virtual", "vmnet", "vmware", "vbox", "tun", "tap", "wg", "vpn", "zt")


def addresses() -> list[str]:
    """This machine's private addresses, the likeliest to be the Wi-Fi's first."""
    found = [
        (any(word in adapter.nice_name.lower() for word in VIRTUAL), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _is_local_network(IPv4Address(each.ip))
    ]
    return [address for *_rank, address in sorted(found)]


def _is_local_network(address: IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local)


def admit(origin: str) -> None:
    """Answer to this address, and put it in the links that pages hand to other phones."""
    host = str(urlsplit(origin).hostname)
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, f"[{host}]" if ":" in host else host]
    settings.LAN_ORIGIN = origin
