"""Who attends a room: the sockets that watch it, and when each member was last heard."""

import asyncio
from collections.abc import Callable, Iterable
from enum import Enum

from polarity.rooms import limits
from polarity.rooms.clock import Clock, within
from polarity.rooms.errors import TooManyError
from polarity.rooms.tokens import Caller

LONGEST_BACKLOG = 500  # messages; a socket this far behind is closed, and reconnects


class Goodbye(Enum):
    """Why a socket is closed."""

    TRY_AGAIN = "try_again"
    FOR_GOOD = "for_good"


class Watcher:
    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.seen = 0
        self.outbox: asyncio.Queue[str | Goodbye] = asyncio.Queue()

    def send(self, message: str | Goodbye) -> None:
        backlog = self.outbox.qsize()
        if backlog <= LONGEST_BACKLOG:
            self.outbox.put_nowait(message if backlog < LONGEST_BACKLOG else Goodbye.TRY_AGAIN)


class Audience:
    def __init__(self, clock: Clock) -> None:
        self.watchers: list[Watcher] = []
        self._clock = clock
        self._opened = self._anyone_heard = clock.now()
        self._member_heard: dict[int, float] = {}
        self._progress = asyncio.Event()

    def hear(self, caller: Caller) -> None:
        self._anyone_heard = self._clock.now()
        self._member_heard |= dict.fromkeys(caller.members, self._anyone_heard)

    @property
    def silence(self) -> float:
        """Seconds since anyone had a socket open or made a request."""
        return 0.0 if self.watchers else self._clock.now() - self._anyone_heard

    def silence_of(self, member: int) -> float:
        """The same for one member. It counts at most from when the room came into memory."""
        if any(member in watcher.caller.members for watcher in self.watchers):
            return 0.0
        return self._clock.now() - self._member_heard.get(member, self._opened)

    def is_absent(self, member: int) -> bool:
        return self.silence_of(member) >= limits.ABSENT_SECONDS

    def present_among(self, members: Iterable[int]) -> set[int]:
        return {member for member in members if not self.is_absent(member)}

    def sharing_a_socket(self, member: int) -> set[int]:
        """The members on the same device as this one, itself included."""
        callers = (w.caller for w in self.watchers if member in w.caller.members)
        return {member}.union(*(caller.members for caller in callers))

    def add(self, watcher: Watcher) -> None:
        # Counted apart, so that spectators cannot crowd the players out.
        alike = [w for w in self.watchers if bool(w.caller.members) == bool(watcher.caller.members)]
        if len(alike) >= limits.MOST_WATCHERS:
            raise TooManyError(
                "too_many_watchers", f"a room takes at most {limits.MOST_WATCHERS} watchers"
            )
        self.watchers.append(watcher)

    def remove(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self.hear(watcher.caller)
        self._progress.set()

    def tell(self, message_for: Callable[[Caller], str]) -> None:
        messages: dict[Caller, str] = {}
        for watcher in self.watchers:
            if watcher.caller not in messages:
                messages[watcher.caller] = message_for(watcher.caller)
            watcher.send(messages[watcher.caller])

    def tell_all(self, message: str | Goodbye) -> None:
        for watcher in self.watchers:
            watcher.send(message)

    def send_away(self, member: int) -> None:
        """Close the member's sockets, so that each must show its tokens again."""
        for watcher in self.watchers:
            if member in watcher.caller.members:
                watcher.send(Goodbye.TRY_AGAIN)

    def note_seen(self, watcher: Watcher, version: int) -> None:
        watcher.seen = version
        self._progress.set()

    async def catch_up(self, version: int, deadline: float) -> None:
        """Wait until everyone has seen `version`, but not past the clock's time `deadline`."""
        while (left := deadline - self._clock.now()) > 0 and any(
            watcher.seen < version for watcher in self.watchers
        ):
            self._progress.clear()
            await within(self._clock, left, self._progress.wait())
