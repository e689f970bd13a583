"""What a host hands to the rooms. The defaults need no database and no thread."""

from dataclasses import dataclass, field

from polarity.rooms.clock import Clock, SystemClock
from polarity.rooms.store import MemoryStore, Store
from polarity.rooms.workers import OneThreadWorkers, Workers


@dataclass(frozen=True)
class Services:
    store: Store = field(default_factory=MemoryStore)
    workers: Workers = field(default_factory=OneThreadWorkers)
    clock: Clock = field(default_factory=SystemClock)
    most_rehearsals: int | None = None
    """The master's budget for a move, on a host that is too slow for its usual one."""
