"""Saving and loading rooms. Each call is one transaction, run off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from polarity.game.model.log import Entry, GameState, Setup
from polarity.rooms.refusals import Refusal, StorageError
from polarity.server.store.database import cause_of
from polarity.server.store.tables import entries, rooms, tokens

T = TypeVar("T")

POSTGRESQL_THREADS = 4

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Saved:
    """A room as it was stored. Parsing its log is slow, so that is left to the caller's thread."""

    setup: str
    entries: tuple[str, ...]
    members: dict[str, int]
    rematch: str | None

    def parse(self) -> tuple[GameState, list[Entry]]:
        game = GameState.new(Setup.model_validate_json(self.setup))
        return game, [Entry.model_validate_json(entry) for entry in self.entries]


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        threads = 1 if engine.dialect.name == "sqlite" else POSTGRESQL_THREADS
        self._threads = ThreadPoolExecutor(threads, "store")

    async def create(
        self,
        code: str,
        game: GameState,
        members: Mapping[str, int],
        *,
        running: bool,
        rematch_of: str | None = None,
    ) -> None:
        def write(connection: sa.Connection) -> None:
            setup = game.setup.model_dump_json()
            connection.execute(rooms.insert().values(code=code, setup=setup, running=running))
            _add(connection, code, game, members)
            if rematch_of:
                first = (rooms.c.code == rematch_of) & rooms.c.rematch.is_(None)
                if not connection.execute(
                    rooms.update().where(first).values(rematch=code)
                ).rowcount:
                    raise _conflict()

        await self._transact(write)

    async def append(
        self, code: str, game: GameState, members: Mapping[str, int], *, running: bool
    ) -> None:
        """Add `game.log`, which holds the entries not yet saved, and any new tokens."""

        def write(connection: sa.Connection) -> None:
            _add(connection, code, game, members)
            changed = (rooms.c.code == code) & (rooms.c.running != running)
            connection.execute(rooms.update().where(changed).values(running=running))

        await self._transact(write)

    async def load(self, code: str) -> Saved | None:
        def read(connection: sa.Connection) -> Saved | None:
            room = connection.execute(rooms.select().where(rooms.c.code == code)).first()
            if room is None:
                return None
            log = sa.select(entries.c.entry).where(entries.c.room == code)
            texts = tuple(connection.scalars(log.order_by(entries.c.position)))
            held = connection.execute(tokens.select().where(tokens.c.room == code))
            return Saved(room.setup, texts, {row.hash: row.member for row in held}, room.rematch)

        return await self._transact(read)

    async def running_codes(self) -> list[str]:
        query = sa.select(rooms.c.code).where(rooms.c.running)
        return await self._transact(lambda connection: list(connection.scalars(query)))

    def close(self) -> None:
        self._threads.shutdown()

    async def _transact(self, work: Callable[[sa.Connection], T]) -> T:
        def run() -> T:
            try:
                with self._engine.begin() as connection:
                    return work(connection)
            except IntegrityError:
                raise _conflict() from None
            except SQLAlchemyError as error:
                cause = cause_of(error)
                logger.error("The database failed: %s", cause)
                is_full = "full" in cause or "No space" in cause or "I/O error" in cause
                trouble = "disk is full or failing" if is_full else "database cannot be reached"
                raise StorageError(f"the server's {trouble}; try again in a moment") from None

        return await asyncio.wrap_future(self._threads.submit(run))


def _add(connection: sa.Connection, code: str, game: GameState, members: Mapping[str, int]) -> None:
    log = [
        {"room": code, "position": position, "entry": entry.model_dump_json(exclude_none=True)}
        for position, entry in enumerate(game.log, game.version - len(game.log))
    ]
    held = [{"room": code, "hash": hashed, "member": member} for hashed, member in members.items()]
    for table, rows in ((entries, log), (tokens, held)):
        if rows:
            connection.execute(table.insert(), rows)


def _conflict() -> Refusal:
    return Refusal("conflict", "the saved game had moved on; look again, then try again")
