"""A real `polarity serve`, in a process of its own."""

import socket
import subprocess
import sys
import tempfile
import time

import httpx

START_WITHIN = 180  # s, for kernels that are not compiled yet
# For httpx: no proxy, and no certificates to load, which takes longer than a request.
PLAIN_HTTP = {"trust_env": False, "verify": False, "timeout": 60}


def free_port():
    """It is left in TIME_WAIT: a server may take it, but the system gives it to no other test."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        with socket.create_connection(address):
            listener.accept()[0].close()
        return address[1]


class Server:
    """Use it in a `with`. `options` go to `polarity serve`. Its games are its own."""

    def __init__(self, *options, program=(sys.executable, "-m", "polarity"), **popen):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._folder = tempfile.TemporaryDirectory()
        database = () if "--db" in options else ("--db", f"sqlite:///{self._folder.name}/games.db")
        self._command = [*program, "serve", "--no-open", "--port", self.port, *database, *options]
        self._popen = popen
        self.process = None

    def start(self):
        self.process = self._launch([str(part) for part in self._command])
        deadline = time.monotonic() + START_WITHIN
        while not self._is_healthy():
            assert self._is_running(), "the server stopped as it started"
            assert time.monotonic() < deadline, "the server never became healthy"
            time.sleep(0.1)

    def client(self):
        return httpx.Client(base_url=self.url, **PLAIN_HTTP)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    def _launch(self, command):
        return subprocess.Popen(command, **self._popen)

    def _is_running(self):
        return self.process.poll() is None

    def _is_healthy(self):
        try:
            return httpx.get(f"{self.url}/healthz", **PLAIN_HTTP).status_code == 200
        except httpx.TransportError:
            return False
