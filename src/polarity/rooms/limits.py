"""What the server refuses to go beyond."""

import ipaddress
import time
from collections import deque
from collections.abc import Callable

from polarity.rooms.refusals import Refusal

LARGEST_BODY = 1_000_000  # bytes
LARGEST_SOCKET_MESSAGE = 16_000
MESSAGES_A_SECOND = 120
MOST_OPEN_ROOMS = 1000
MOST_WATCHERS = 100  # spectators' sockets in a room, and as many again for its players
MOST_PRACTICE_TABLES = 200  # of those rooms, so that learners never crowd games out
PRACTICE_SECONDS = 6 * 3600  # before a practice table is closed, even one in use
NEW_ROOMS = (300, 600)  # from one address, in so many seconds
WRONG_CODES = (30, 60)
IDLE_SECONDS = 300  # before a room that nobody uses leaves memory


class Quota:
    """So many events from each address within a moving window."""

    def __init__(
        self,
        limit: tuple[int, int],
        code: str,
        what: str,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self._most, self._seconds = limit
        self._code, self._what, self._now = code, what, now
        self._events: dict[str, deque[float]] = {}

    def check(self, address: str) -> None:
        events = self._events.get(_network_of(address), deque())
        if len(events) == self._most and (wait := events[0] + self._seconds - self._now()) > 0:
            raise Refusal(
                self._code,
                f"the limit is {self._most} {self._what} in {self._seconds} s from one address; "
                f"try again in {wait + 0.5:.0f} s",
            )

    def count(self, address: str) -> None:
        self._events.setdefault(_network_of(address), deque(maxlen=self._most)).append(self._now())

    def forget_the_past(self) -> None:
        since = self._now() - self._seconds
        self._events = {key: events for key, events in self._events.items() if events[-1] > since}


def _network_of(address: str) -> str:
    """One household has a whole IPv6 /64 to itself."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
