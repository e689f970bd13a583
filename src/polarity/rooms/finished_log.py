"""The log of a finished game: in the store, or kept by a room reopened from a record."""

import zlib
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from polarity.game.model.log import Entry, GameState
from polarity.rooms.errors import NotFoundError
from polarity.rooms.room import Room
from polarity.rooms.saved_log import BATCH, ReadLog
from polarity.rooms.services import Services
from polarity.rules.errors import RuleError


class PackedLog:
    """A log in memory, about as small as the gzipped file that it came from."""

    def __init__(self) -> None:
        self.length = 0
        self._batches: list[bytes] = []

    def pack_next(self, entries: Iterator[Entry]) -> bool:
        """Take one batch of them. Returns whether there may be more."""
        batch = [entry.model_dump_json(exclude_none=True) for entry in islice(entries, BATCH)]
        if batch:
            self._batches.append(zlib.compress("\n".join(batch).encode()))
            self.length += len(batch)
        return len(batch) == BATCH

    async def read(self, start: int, stop: int) -> Sequence[str]:
        index, offset = divmod(start, BATCH)
        return zlib.decompress(self._batches[index]).decode().split("\n")[offset:][: stop - start]


class ReopenedRoom(Room):
    def __init__(
        self, code: str, game: GameState, log: PackedLog, services: Services, *, shortened: bool
    ) -> None:
        super().__init__(code, game, {}, services)
        self.log, self.shortened = log, shortened


def finished_log(room: Room) -> ReadLog:
    if room.game.phase != "over":
        raise RuleError("wrong_phase", "the record holds the bets, so it waits for the game's end")
    if isinstance(room, ReopenedRoom):
        return room.log.read
    if not room.is_saved:
        raise NotFoundError("not_kept", "a room that is not saved has no record")
    return partial(room.services.store.entries, room.code)
