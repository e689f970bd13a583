"""Running the server from a terminal: the port, the addresses to tell people, the browser."""

import gc
import ipaddress
import re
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
from polarity.rooms.limits import LARGEST_SOCKET_MESSAGE
from polarity.server.app import create_app
from polarity.server.host_names import HostNames
from polarity.server.store.database import default_url, open_database

EVERYWHERE = ("0.0.0.0", "::")


def host_games(
    host: str,
    ports: Sequence[int],
    open_browser: bool,
    seed: int | None,
    database_url: str | None,
    public_url: str | None,
    disc_set: DiscSet,
) -> None:
    public = [_origin_of(public_url)] if public_url else []
    with _listen(host, ports) as listener, open_database(database_url or default_url()) as database:
        bound, port = listener.getsockname()[:2]
        on_network = not ipaddress.ip_address(bound).is_loopback
        here = _url("localhost" if host in (*EVERYWHERE, "127.0.0.1") else host, port)
        hosts = network_addresses() if host in EVERYWHERE else [host] * on_network
        others = public + [_url(each, port) for each in hosts]

        def warm_up() -> None:
            prepare_physics(disc_set)
            _keep_pauses_short()
            _print_addresses(here, others)
            if open_browser:
                webbrowser.open(here)

        host_names = HostNames(next(iter(others), None), on_network)
        config = uvicorn.Config(
            create_app(
                database, host_names=host_names, disc_set=disc_set, seed=seed, warm_up=warm_up
            ),
            log_level="warning",
            access_log=False,
            ws_max_size=LARGEST_SOCKET_MESSAGE,
            # A locked phone does not say goodbye, and its hand should not hang over the mat.
            ws_ping_interval=5,
            ws_ping_timeout=10,
            timeout_graceful_shutdown=3,
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _keep_pauses_short() -> None:
    """A hand takes the GIL back many times a frame, and would wait 5 ms each time behind a bot."""
    sys.setswitchinterval(3e-4)
    gc.freeze()  # Or each full collection walks all of Numba.


def _print_addresses(here: str, others: Sequence[str]) -> None:
    print_line(f"Polarity is at {here} (Ctrl+C stops it)")
    if others:
        print_line(f"From other devices: {' or '.join(others)}")
        with suppress(UnicodeEncodeError):
            segno.make(others[0]).terminal(sys.stdout, compact=True, border=2)
            sys.stdout.flush()


def _origin_of(url: str) -> str:
    origin = url.strip().rstrip("/").lower()
    if not re.fullmatch(r"https?://[a-z0-9._:\[\]-]+", origin):
        raise typer.BadParameter(
            f"--public-url is like https://polarity.example.org, with no path, not {url!r}"
        )
    return origin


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
