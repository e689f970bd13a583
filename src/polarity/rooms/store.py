"""What rooms need of the place where games are saved, and such a place in memory."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Protocol

from polarity.game.model.log import GameState
from polarity.rooms.tokens import with_tokens
from polarity.rules.errors import RuleError


@dataclass(frozen=True)
class SavedRoom:
    """All of a room but its log, which is read a part at a time."""

    setup: str
    """As JSON."""
    length: int
    """Of its log."""
    members: Mapping[str, int]
    """From a token's hash to a member's number."""
    rematch: str | None
    created: datetime
    """In UTC."""


class Store(Protocol):
    """Each call succeeds whole or not at all. It raises StorageError if the store fails.

    A write raises `conflict()` if another has come first.
    """

    async def create(
        self, code: str, game: GameState, members: Mapping[str, int], rematch_of: str | None = None
    ) -> datetime:
        """Returns its `created`."""

    async def append(
        self, code: str, game: GameState, members: Mapping[str, int], revoking: int | None = None
    ) -> None:
        """Add `game.log`, which holds the entries not yet saved, and any new tokens.

        The earlier tokens of the member `revoking` are deleted.
        """

    async def load(self, code: str) -> SavedRoom | None: ...

    async def entries(self, code: str, start: int, stop: int) -> Sequence[str]:
        """That slice of a room's log, each entry as JSON."""

    async def delete(self, code: str) -> None:
        """The room that it was the rematch of then has none."""


def conflict() -> RuleError:
    return RuleError("conflict", "the saved game had moved on; look again, then try again")


def unsaved_entries(game: GameState) -> dict[int, str]:
    """`game.log` as it is stored, by position."""
    numbered = enumerate(game.log, game.version - len(game.log))
    return {position: entry.model_dump_json(exclude_none=True) for position, entry in numbered}


class MemoryStore:
    """Its games last as long as it does."""

    def __init__(self) -> None:
        self._rooms: dict[str, SavedRoom] = {}
        self._logs: dict[str, list[str]] = {}

    async def create(
        self, code: str, game: GameState, members: Mapping[str, int], rematch_of: str | None = None
    ) -> datetime:
        if code in self._rooms:
            raise conflict()
        if rematch_of:
            first = self._rooms.get(rematch_of)
            if first is None or first.rematch:
                raise conflict()
            self._rooms[rematch_of] = replace(first, rematch=code)
        self._rooms[code] = SavedRoom(game.setup.model_dump_json(), 0, {}, None, datetime.now(UTC))
        self._logs[code] = []
        await self.append(code, game, members)
        return self._rooms[code].created

    async def append(
        self, code: str, game: GameState, members: Mapping[str, int], revoking: int | None = None
    ) -> None:
        room = self._rooms.get(code)
        if room is None or room.length != game.version - len(game.log):
            raise conflict()
        self._logs[code] += unsaved_entries(game).values()
        self._rooms[code] = replace(
            room, length=game.version, members=with_tokens(room.members, members, revoking)
        )

    async def load(self, code: str) -> SavedRoom | None:
        return self._rooms.get(code)

    async def entries(self, code: str, start: int, stop: int) -> Sequence[str]:
        return self._logs.get(code, [])[start:stop]

    async def delete(self, code: str) -> None:
        self._logs.pop(code, None)
        self._rooms = {
            other: replace(room, rematch=None) if room.rematch == code else room
            for other, room in self._rooms.items()
            if other != code
        }
