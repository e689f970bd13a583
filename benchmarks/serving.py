"""A real server on loopback, for the length of a measurement."""

import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import psutil

MEGABYTE = 1e6


@contextmanager
def serving(database_url: str) -> Iterator[tuple[int, psutil.Process]]:
    """Its port and its process."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    command = [sys.executable, "-m", "polarity", "serve", "--no-open", "--port", str(port)]
    with subprocess.Popen([*command, "--db", database_url], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout is not None
            server.stdout.readline()  # It speaks once it can play.
            yield port, psutil.Process(server.pid)
        finally:
            server.terminate()
