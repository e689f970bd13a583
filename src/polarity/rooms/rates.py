"""Limits on how often something may happen."""

import ipaddress
from collections import deque

from polarity.rooms.clock import Clock
from polarity.rooms.errors import TooManyError


class RateWindow:
    """So many events within a moving window."""

    def __init__(self, most: int, seconds: float, clock: Clock) -> None:
        self._seconds, self._clock = seconds, clock
        self._expiries: deque[float] = deque(maxlen=most)

    @property
    def seconds_to_wait(self) -> float:
        """Before one more event is allowed."""
        is_full = len(self._expiries) == self._expiries.maxlen
        return max(0.0, self._expiries[0] - self._clock.now()) if is_full else 0.0

    @property
    def is_empty(self) -> bool:
        return not self._expiries or self._expiries[-1] <= self._clock.now()

    def count(self) -> None:
        self._expiries.append(self._clock.now() + self._seconds)


class Quota:
    """A rate window for each address."""

    def __init__(self, limit: tuple[int, int], code: str, what: str, clock: Clock) -> None:
        self._most, self._seconds = limit
        self._code, self._what, self._clock = code, what, clock
        self._windows: dict[str, RateWindow] = {}

    def check(self, address: str) -> None:
        window = self._windows.get(_network_of(address))
        if window and (wait := window.seconds_to_wait):
            raise TooManyError(
                self._code,
                f"the limit is {self._most} {self._what} in {self._seconds} s from one address; "
                f"try again in {wait + 0.5:.0f} s",
            )

    def count(self, address: str) -> None:
        new = RateWindow(self._most, self._seconds, self._clock)
        self._windows.setdefault(_network_of(address), new).count()

    def forget_the_past(self) -> None:
        self._windows = {key: each for key, each in self._windows.items() if not each.is_empty}


def _network_of(address: str) -> str:
    """One household has a whole IPv6 /64 to itself."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
