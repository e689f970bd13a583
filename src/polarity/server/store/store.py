"""Rooms in SQL. Each call is one transaction, run off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from polarity.game.model.log import GameState
from polarity.rooms.errors import StorageError
from polarity.rooms.store import SavedRoom, conflict, unsaved_entries
from polarity.server.store.database import cause_of
from polarity.server.store.health import probe, trouble_of
from polarity.server.store.tables import entries, rooms, tokens

T = TypeVar("T")

POSTGRESQL_THREADS = 4

logger = logging.getLogger(__name__)


class SqlStore:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        threads = 1 if engine.dialect.name == "sqlite" else POSTGRESQL_THREADS
        self._threads = ThreadPoolExecutor(threads, "store")

    async def create(
        self, code: str, game: GameState, members: Mapping[str, int], rematch_of: str | None = None
    ) -> datetime:
        setup, created = game.setup.model_dump_json(), datetime.now(UTC)

        def write(connection: sa.Connection) -> None:
            connection.execute(rooms.insert().values(code=code, setup=setup, created=created))
            _add(connection, code, game, members)
            if rematch_of:
                first = (rooms.c.code == rematch_of) & rooms.c.rematch.is_(None)
                if not connection.execute(
                    rooms.update().where(first).values(rematch=code)
                ).rowcount:
                    raise conflict()

        await self._transact(write)
        return created

    async def append(
        self, code: str, game: GameState, members: Mapping[str, int], revoking: int | None = None
    ) -> None:
        def write(connection: sa.Connection) -> None:
            if revoking is not None:
                held = (tokens.c.room == code) & (tokens.c.member == revoking)
                connection.execute(tokens.delete().where(held))
            _add(connection, code, game, members)

        await self._transact(write)

    async def load(self, code: str) -> SavedRoom | None:
        def read(connection: sa.Connection) -> SavedRoom | None:
            room = connection.execute(rooms.select().where(rooms.c.code == code)).first()
            if room is None:
                return None
            length = connection.scalar(sa.select(sa.func.count()).where(entries.c.room == code))
            held = connection.execute(tokens.select().where(tokens.c.room == code))
            members = {row.hash: row.member for row in held}
            return SavedRoom(room.setup, length or 0, members, room.rematch, _in_utc(room.created))

        return await self._transact(read)

    async def entries(self, code: str, start: int, stop: int) -> Sequence[str]:
        wanted = (entries.c.room == code) & entries.c.position.between(start, stop - 1)
        query = sa.select(entries.c.entry).where(wanted).order_by(entries.c.position)
        return await self._transact(lambda connection: connection.scalars(query).all())

    async def delete(self, code: str) -> None:
        await self._transact(lambda connection: _delete(connection, rooms.c.code == code))

    async def check(self) -> None:
        """Raises StorageError if a move could not be saved now."""
        await self._transact(probe)

    def close(self) -> None:
        self._threads.shutdown()

    async def _transact(self, work: Callable[[sa.Connection], T]) -> T:
        def run() -> T:
            with _transaction(self._engine) as connection:
                return work(connection)

        return await asyncio.wrap_future(self._threads.submit(run))


def delete_old_rooms(engine: sa.Engine, since: datetime, *, dry_run: bool) -> tuple[int, int]:
    """Those not played `since`, a time in UTC. Returns how many they are, and how many stay."""
    is_old, count = rooms.c.last_played < since, sa.select(sa.func.count()).select_from(rooms)
    with _transaction(engine) as connection:
        total, old = (connection.scalar(query) or 0 for query in (count, count.where(is_old)))
        if not dry_run:
            _delete(connection, is_old)
    return old, total - old


@contextmanager
def _transaction(engine: sa.Engine) -> Iterator[sa.Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    except IntegrityError:
        raise conflict() from None
    except SQLAlchemyError as error:
        logger.error("The database failed: %s", cause_of(error))
        raise StorageError(trouble_of(error)) from None


def _in_utc(stored: datetime) -> datetime:
    """SQLite keeps no time zone."""
    return stored.astimezone(UTC) if stored.tzinfo else stored.replace(tzinfo=UTC)


def _add(connection: sa.Connection, code: str, game: GameState, members: Mapping[str, int]) -> None:
    log = [
        {"room": code, "position": position, "entry": text}
        for position, text in unsaved_entries(game).items()
    ]
    held = [{"room": code, "hash": hashed, "member": member} for hashed, member in members.items()]
    played = rooms.update().where(rooms.c.code == code).values(last_played=datetime.now(UTC))
    connection.execute(played)
    for table, rows in ((entries, log), (tokens, held)):
        if rows:
            connection.execute(table.insert(), rows)


def _delete(connection: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    """Their entries and tokens go with them."""
    doomed = sa.select(rooms.c.code).where(which).correlate(None)
    connection.execute(rooms.update().where(rooms.c.rematch.in_(doomed)).values(rematch=None))
    connection.execute(rooms.delete().where(which))
