"""The sockets that watch a room."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from polarity.rooms.limits import MOST_WATCHERS
from polarity.rooms.refusals import Refusal
from polarity.rooms.tokens import Caller

LONGEST_BACKLOG = 500  # messages; a socket this far behind is closed, and reconnects


class Watcher:
    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.seen = 0
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()
        """None asks for the socket to be closed."""

    def send(self, message: str) -> None:
        backlog = self.outbox.qsize()
        if backlog <= LONGEST_BACKLOG:
            self.outbox.put_nowait(message if backlog < LONGEST_BACKLOG else None)


class Audience:
    def __init__(self) -> None:
        self.watchers: list[Watcher] = []
        self._progress = asyncio.Event()

    def add(self, watcher: Watcher) -> None:
        # Counted apart, so that spectators cannot crowd the players out.
        alike = [w for w in self.watchers if bool(w.caller.members) == bool(watcher.caller.members)]
        if len(alike) >= MOST_WATCHERS:
            raise Refusal("too_many_watchers", f"a room takes at most {MOST_WATCHERS} watchers")
        self.watchers.append(watcher)

    def remove(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self._progress.set()

    def tell(self, message_for: Callable[[Caller], str]) -> None:
        messages: dict[Caller, str] = {}
        for watcher in self.watchers:
            if watcher.caller not in messages:
                messages[watcher.caller] = message_for(watcher.caller)
            watcher.send(messages[watcher.caller])

    def tell_all(self, message: str) -> None:
        for watcher in self.watchers:
            watcher.send(message)

    def note_seen(self, watcher: Watcher, version: int) -> None:
        watcher.seen = version
        self._progress.set()

    async def catch_up(self, version: int, deadline: float) -> None:
        """Wait until everyone has seen `version`, but not past the loop's time `deadline`."""
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                while any(watcher.seen < version for watcher in self.watchers):
                    self._progress.clear()
                    await self._progress.wait()
