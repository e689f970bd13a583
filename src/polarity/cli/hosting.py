"""Running the server from a terminal: the database, the addresses to tell people, the browser."""

import ipaddress
import os
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

import segno

from polarity.cli.addresses import listen, origin_of, urls_of
from polarity.cli.output import print_line
from polarity.cli.waiting import prepare_physics
from polarity.cli.web_server import WebServer, keep_pauses_short
from polarity.physics.disc_set import DiscSet
from polarity.physics.named_sets import NAMED_SETS
from polarity.server.app import create_app
from polarity.server.host_names import HostNames
from polarity.server.store.database import default_url, open_database


def host_games(
    host: str,
    ports: Sequence[int],
    open_browser: bool,
    seed: int | None,
    database_url: str | None,
    public_url: str | None,
    disc_set: DiscSet | None,
) -> NoReturn:
    """Serve until Ctrl+C, then end the process."""
    public = [origin_of(public_url)] if public_url else []
    with listen(host, ports) as listener, open_database(database_url or default_url()) as database:
        here, on_the_network = urls_of(listener, host)
        others = public + on_the_network

        def warm_up() -> None:
            for each in filter(None, (disc_set, *NAMED_SETS.values())):
                prepare_physics(each)
            keep_pauses_short()
            _print_addresses(here, others)
            if open_browser:
                webbrowser.open(here)

        is_private = ipaddress.ip_address(listener.getsockname()[0]).is_loopback
        host_names = HostNames(next(iter(others), None), on_network=not is_private)
        app = create_app(
            database, host_names=host_names, disc_set=disc_set, seed=seed, warm_up=warm_up
        )
        server = WebServer(app)
        server.run([listener])
        app.state.store.close()  # A write that has begun is finished.
    os._exit(0)  # A plain exit waits for threads, and physics cannot be interrupted.


def _print_addresses(here: str, others: Sequence[str]) -> None:
    print_line(f"Polarity is at {here} (Ctrl+C stops it)")
    if others:
        print_line(f"From other devices: {' or '.join(others)}")
        with suppress(UnicodeEncodeError):
            segno.make(others[0]).terminal(sys.stdout, compact=True, border=2)
            sys.stdout.flush()
