"""The address at which tablets can reach this computer."""

import ipaddress
import socket

import psutil
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Adapters of containers, virtual machines and VPNs, which a tablet cannot reach.
VIRTUAL_ADAPTERS = (
    *("docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vmware", "vmnet"),
    *("utun", "tun", "tap", "wg", "tailscale"),
)


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, likeliest first. Nothing is sent to find them."""
    running = {name for name, adapter in psutil.net_if_stats().items() if adapter.isup}
    found = []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if name in running and entry.family == socket.AF_INET:
                address = ipaddress.ip_address(entry.address)
                if not (address.is_loopback or address.is_link_local):
                    virtual = name.lower().startswith(VIRTUAL_ADAPTERS)
                    found.append((virtual, not address.is_private, entry.address))
    return [address for *_, address in sorted(found)]


def is_loopback(host: str) -> bool:
    return host in ("localhost", "0.0.0.0", "::1", "[::1]") or host.startswith("127.")


def tablet_address(request: HttpRequest) -> str:
    """The site's root for a tablet, also when the teacher has it open at localhost."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    host, port = split_domain_port(request.get_host())
    if is_loopback(host) and not serves_loopback_only():
        host = next(iter(network_addresses()), host)
    return f"{request.scheme}://{host}" + (f":{port}" if port else "")


def serves_loopback_only() -> bool:
    """Whether the server was started with `--host` on loopback."""
    return settings.LISTEN_HOST != "0.0.0.0" and is_loopback(settings.LISTEN_HOST)


def behind_a_proxy() -> bool:
    return bool(settings.PUBLIC_URL)
