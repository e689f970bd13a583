"""Rooms in the browser's database, which only keeps texts and swaps them atomically."""

import json
from collections.abc import Awaitable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from typing import Protocol, TypeVar

from pydantic import BaseModel, ValidationError

from polarity.game.model.log import GameState
from polarity.rooms.errors import StorageError
from polarity.rooms.store import SavedRoom, conflict, unsaved_entries
from polarity.rooms.tokens import with_tokens
from polarity.rules.errors import RuleError

T = TypeVar("T")

VERSION = 1
_TROUBLES = {
    "storage_full": "this browser has no room left to save the game",
    "storage_refused": "this browser does not let the site save anything",
    "storage_lost": "this browser has cut the site off from its saved games; reload the page",
    "storage_newer": "a newer version of the site saved this; update it",
}


class Database(Protocol):
    """`web/src/engine/database.ts`. The `name` of an error that it raises says what the trouble is.

    Lists and objects go both ways as JSON.
    """

    def room(self, code: str) -> Awaitable[str | None]: ...

    def rooms(self) -> Awaitable[str]:
        """An object with every room, by code."""

    def entries(self, code: str, start: int, stop: int) -> Awaitable[str]: ...

    def write(self, changes: str) -> Awaitable[bool]:
        """Makes all of a list of `Change`, or none if any room is not as it was `before`."""


@dataclass(frozen=True)
class Change:
    code: str
    before: str | None
    after: str | None
    """None deletes the room and its log."""
    entries: Mapping[int, str] = field(default_factory=dict)


class BrowserStorageError(StorageError):
    def __init__(self, code: str) -> None:
        super().__init__(_TROUBLES[code])
        self.code = code


class _Versioned(BaseModel):
    version: int


class _StoredRoom(_Versioned):
    """The released format of a room. Its log's entries are stored as in a record."""

    setup: str
    length: int
    members: dict[str, int]
    rematch: str | None
    created: datetime


def write_room(room: SavedRoom) -> str:
    return _StoredRoom(version=VERSION, **vars(room)).model_dump_json()


def read_room(text: str) -> SavedRoom:
    try:
        if _Versioned.model_validate_json(text).version > VERSION:
            raise BrowserStorageError("storage_newer")
        return SavedRoom(**_StoredRoom.model_validate_json(text).model_dump(exclude={"version"}))
    except ValidationError:
        raise RuleError("damaged_room", "this room's saved game cannot be read") from None


class BrowserStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(
        self, code: str, game: GameState, members: Mapping[str, int], rematch_of: str | None = None
    ) -> datetime:
        setup = game.setup.model_dump_json()
        room = SavedRoom(setup, game.version, dict(members), None, datetime.now(UTC))
        changes = [Change(code, None, write_room(room), unsaved_entries(game))]
        if rematch_of:
            text = await self.text_of(rematch_of)
            if text is None or (first := read_room(text)).rematch:
                raise conflict()
            changes.append(Change(rematch_of, text, write_room(replace(first, rematch=code))))
        await self.write(*changes)
        return room.created

    async def append(
        self, code: str, game: GameState, members: Mapping[str, int], revoking: int | None = None
    ) -> None:
        text = await self.text_of(code)
        if text is None or (room := read_room(text)).length != game.version - len(game.log):
            raise conflict()
        members = with_tokens(room.members, members, revoking)
        later = replace(room, length=game.version, members=members)
        await self.write(Change(code, text, write_room(later), unsaved_entries(game)))

    async def load(self, code: str) -> SavedRoom | None:
        text = await self.text_of(code)
        return None if text is None else read_room(text)

    async def entries(self, code: str, start: int, stop: int) -> Sequence[str]:
        found: list[str] = json.loads(await _explained(self._database.entries(code, start, stop)))
        return found

    async def delete(self, code: str) -> None:
        texts = await self.texts()
        changes = [Change(code, texts.get(code), None)]
        for other, text in texts.items():
            # Looked for in the text first, so that a damaged room cannot stop others being deleted.
            if f'"{code}"' in text and (room := read_room(text)).rematch == code:
                changes.append(Change(other, text, write_room(replace(room, rematch=None))))
        await self.write(*changes)

    async def text_of(self, code: str) -> str | None:
        return await _explained(self._database.room(code))

    async def texts(self) -> dict[str, str]:
        """Every room as it is stored, by code."""
        found: dict[str, str] = json.loads(await _explained(self._database.rooms()))
        return found

    async def write(self, *changes: Change) -> None:
        if not await _explained(self._database.write(json.dumps(list(map(asdict, changes))))):
            raise conflict()


async def _explained(call: Awaitable[T]) -> T:
    try:
        return await call
    except Exception as error:
        if (name := getattr(error, "name", None)) in _TROUBLES:
            raise BrowserStorageError(str(name)) from None
        raise
