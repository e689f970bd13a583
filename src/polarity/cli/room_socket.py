"""A room's socket, used only to sleep until there is news. It also shows the seat as present."""

import json
import time
from contextlib import ExitStack, suppress

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from polarity.cli.room_client import RETRY_AFTER, Link

LONGEST_SLEEP = 5.0  # s, in case the socket has died without a word


class RoomSocket:
    def __init__(self, link: Link) -> None:
        self._link, self._open = link, ExitStack()
        self._socket: ClientConnection | None = None

    def wait_for_news(self) -> None:
        """A failure only ends the wait: the next request over HTTP will tell its cause."""
        try:
            socket = self._socket = self._socket or self._connect()
            with suppress(TimeoutError):
                patience = LONGEST_SLEEP
                while True:
                    message = json.loads(socket.recv(patience))
                    if message["type"] == "view":  # Or the room's own bots would wait for this.
                        seen = {"type": "seen", "version": message["view"]["version"]}
                        socket.send(json.dumps(seen))
                    if message["type"] != "live":
                        patience = 0  # Take whatever else has come, and no more.
        except (WebSocketException, OSError):
            self.close()
            time.sleep(RETRY_AFTER)

    def close(self) -> None:
        self._open.close()
        self._socket = None

    def _connect(self) -> ClientConnection:
        scheme, _, place = self._link.server.partition("://")
        secure = "s" * (scheme.lower() == "https")
        address = f"ws{secure}://{place}/api/rooms/{self._link.code}/socket"
        # With a full queue, it would stop answering the server's pings while the bot thinks.
        socket = self._open.enter_context(connect(address, max_size=None, max_queue=None))
        socket.send(json.dumps({"type": "hello", "tokens": self._link.tokens}))
        return socket
