"""Uvicorn, set up for live play, and stopping at once."""

import asyncio
import gc
import signal
import socket
import sys

import uvicorn
from fastapi import FastAPI

from polarity.rooms.limits import LARGEST_SOCKET_MESSAGE

GRACE = 0.5  # s after Ctrl+C, for answers on their way and fingers over the mat


class WebServer(uvicorn.Server):
    def __init__(self, app: FastAPI) -> None:
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            ws_max_size=LARGEST_SOCKET_MESSAGE,
            # A locked phone does not say goodbye, and its fingers should not hang over the mat.
            ws_ping_interval=5,
            ws_ping_timeout=10,
        )
        super().__init__(config)

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        """Until Ctrl+C. Work that is unfinished by then is left for the process's end to drop."""
        # Uvicorn takes the signal while it serves, and raises it again afterwards.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        # On Windows it would pick the Proactor loop, which stops listening if one accept fails.
        # And `asyncio.run` would wait for the threads.
        asyncio.SelectorEventLoop().run_until_complete(self.serve(sockets))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Uvicorn's own time limit cancels the requests, and prints a traceback for each."""
        self._stopping = asyncio.create_task(super().shutdown(sockets))
        await asyncio.wait([self._stopping], timeout=GRACE)


def keep_pauses_short() -> None:
    """Fingers take the GIL back many times a frame, and would wait 5 ms each time behind a bot."""
    # Windows waits in whole milliseconds, and would spin on less.
    sys.setswitchinterval(1e-3 if sys.platform == "win32" else 3e-4)
    gc.freeze()  # Or each full collection walks all of Numba.
