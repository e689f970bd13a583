"""Where the server listens, and the addresses at which people can reach it."""

import ipaddress
import re
import socket
from collections.abc import Sequence

import psutil
import typer

# Reserved for documentation, so only a default route leads to them.
_NOWHERE = {socket.AF_INET: "203.0.113.1", socket.AF_INET6: "2001:db8::1"}
_USUAL_PORTS = {"http": 80, "https": 443}
_ORIGIN = re.compile(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?")


def listen(host: str, ports: Sequence[int]) -> socket.socket:
    """On the first of the ports that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            listener = socket.create_server((host, port), family=family)
        except (OSError, TypeError) as error:
            cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        else:
            # Unless the protocol is named, asyncio leaves TCP_NODELAY off, and answers wait 40 ms.
            return socket.socket(family, listener.type, socket.IPPROTO_TCP, listener.detach())
    raise typer.BadParameter(f"cannot listen on {host}, port {ports[0]}: {cause}")


def urls_of(listener: socket.socket, host: str) -> tuple[str, list[str]]:
    """The one for this computer, and those for other devices. `host` is as it was typed."""
    bound, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(bound)
    if address.is_unspecified:
        here = "localhost" if address.version == 4 else "::1"
        others = network_addresses(listener.family)
    else:
        here = "localhost" if host == "127.0.0.1" else host
        others = [] if address.is_loopback else [host]
    return _url(here, port), [_url(each, port) for each in others]


def network_addresses(family: socket.AddressFamily) -> list[str]:
    """The default route's first, then the likeliest on a home network."""
    down = {name for name, stats in psutil.net_if_stats().items() if not stats.isup}
    found = [
        ipaddress.ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == family and name not in down
    ]
    usable = [str(own) for own in found if not (own.is_loopback or own.is_link_local)]
    routed = _default_route_address(family)
    return sorted(
        usable,
        key=lambda own: (own != routed, not own.startswith("192.168."), own.startswith("172.")),
    )


def origin_of(public_url: str) -> str:
    """As a browser writes it, which is without the scheme's usual port."""
    parts = _ORIGIN.fullmatch(public_url.strip().rstrip("/").lower())
    if not parts or int(parts[3] or 0) > 65535:
        raise typer.BadParameter(
            f"--public-url is like https://polarity.example.org, with no path, not {public_url!r}"
        )
    scheme, name, port = parts.groups()
    is_usual = port is None or int(port) == _USUAL_PORTS[scheme]
    return f"{scheme}://{name}" if is_usual else f"{scheme}://{name}:{int(port)}"


def _default_route_address(family: socket.AddressFamily) -> str | None:
    """Connecting a UDP socket only looks up the route: nothing is sent."""
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as unused:
            unused.connect((_NOWHERE[family], 9))
            return str(unused.getsockname()[0])
    except OSError:  # A network with no way out has no default route.
        return None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
