"""Running the server from a terminal: the port, the addresses to tell people, the browser."""

import ipaddress
import socket
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress

import psutil
import segno
import typer
import uvicorn

from polarity.cli.output import print_line
from polarity.cli.waiting import prepare_physics
from polarity.physics.disc_set import DiscSet
from polarity.server.app import create_app
from polarity.server.limits import LARGEST_SOCKET_MESSAGE

EVERYWHERE = ("0.0.0.0", "::")


def host_games(host: str, ports: Sequence[int], open_browser: bool, seed: int | None) -> None:
    listener = _listen(host, ports)
    port = listener.getsockname()[1]
    address = _url("localhost" if host in (*EVERYWHERE, "127.0.0.1") else host, port)
    others = [_url(own, port) for own in network_addresses()] if host in EVERYWHERE else []

    def warm_up() -> None:
        prepare_physics(DiscSet())
        print_line(f"Polarity is at {address} (Ctrl+C stops it)")
        if others:
            print_line(f"From this network: {' or '.join(others)}")
            with suppress(UnicodeEncodeError):
                segno.make(others[0]).terminal(sys.stdout, compact=True, border=2)
                sys.stdout.flush()
        if open_browser:
            webbrowser.open(address)

    config = uvicorn.Config(
        create_app(seed=seed, warm_up=warm_up),
        log_level="warning",
        access_log=False,
        ws_max_size=LARGEST_SOCKET_MESSAGE,
        timeout_graceful_shutdown=3,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest on a home network first."""
    found = [
        ipaddress.IPv4Address(entry.address)
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET
    ]
    usable = [str(own) for own in found if not (own.is_loopback or own.is_link_local)]
    return sorted(usable, key=lambda own: (not own.startswith("192.168."), own.startswith("172.")))


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _listen(host: str, ports: Sequence[int]) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            return socket.create_server((host, port), family=family)
        except (OSError, TypeError) as error:
            cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
    raise typer.BadParameter(f"cannot listen on {host}, port {ports[0]}: {cause}")
