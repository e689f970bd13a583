"""Telling whether a database still keeps what it is given, and if not, why."""

import logging
import os
import sqlite3
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from polarity.rooms.errors import StorageError
from polarity.server.store.tables import metadata, rooms

BAD_DISK = "the server's disk is full or failing; try again in a moment"
UNREACHABLE = "the server's database cannot be reached; try again in a moment"
READ_ONLY = "the server's database is read-only, so nothing can be saved"
DAMAGED = "the server's database is damaged: stop the server, and restore a backup"
DELETED = "the server's database was deleted or moved: put it back, or restart the server"
REPLACED = "the server's database was replaced: restart the server to use the new one"

_TROUBLES: dict[int | str | None, str] = {
    sqlite3.SQLITE_FULL: BAD_DISK,
    sqlite3.SQLITE_IOERR: BAD_DISK,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    # PostgreSQL's states
    "53100": BAD_DISK,  # disk_full
    "58030": BAD_DISK,  # io_error
    "25006": READ_ONLY,  # read_only_sql_transaction
    "42501": READ_ONLY,  # insufficient_privilege
    "42P01": DAMAGED,  # undefined_table
    "XX001": DAMAGED,  # data_corrupted
    "XX002": DAMAGED,  # index_corrupted
}

logger = logging.getLogger(__name__)


def trouble_of(error: SQLAlchemyError) -> str:
    """What anyone may be told: it names no path, host or value."""
    return _trouble_of(getattr(error, "orig", None))


def probe(connection: sa.Connection) -> None:
    """Fails as a move would. It changes no row, so it never waits for the disk."""
    connection.execute(rooms.update().where(sa.false()).values(rematch=None))
    for table in metadata.sorted_tables:
        connection.execute(sa.select(*table.primary_key).limit(1)).all()


def is_intact(connection: sa.Connection) -> bool:
    """Reads the whole of a SQLite database, from the disk."""
    connection.exec_driver_sql("PRAGMA shrink_memory")
    return connection.exec_driver_sql("PRAGMA quick_check(1)").scalars().all() == ["ok"]


class FileWatch:
    """Refuses each write that a restart would not find.

    SQLite goes on writing to a file that has lost its name. Reading stays allowed, so that
    finished games can still be downloaded. The files are never opened here, because closing
    one would release SQLite's locks on it.
    """

    def __init__(self, engine: sa.Engine, path: Path) -> None:
        # A file system that cannot have a write-ahead log has only the first.
        self._paths = [each for each in (path, Path(f"{path}-wal")) if each.exists()]
        self._known = self._stats()
        self._is_writing = self._is_damaged = False
        self._logged: str | None = None
        sa.event.listen(engine, "before_execute", self._before_statement)
        sa.event.listen(engine, "checkin", self._after_transaction)
        sa.event.listen(engine, "handle_error", self._after_error)

    def _before_statement(self, connection: sa.Connection, statement: Any, *_: object) -> None:
        if self._is_writing or not statement.is_dml:
            return
        trouble = self._trouble(connection)
        if trouble and trouble != self._logged:
            logger.error("%s: %s", self._paths[0], trouble)
        self._logged = trouble
        if trouble:
            raise StorageError(trouble)
        self._is_writing = True

    def _after_transaction(self, *_: object) -> None:
        if self._is_writing:
            self._is_writing = False
            if (found := self._stats()) and self._are_ours(found):
                self._known = found

    def _after_error(self, context: sa.engine.ExceptionContext) -> None:
        self._is_damaged |= _trouble_of(context.original_exception) == DAMAGED

    def _trouble(self, connection: sa.Connection) -> str | None:
        found = self._stats()
        if not found:
            return DELETED
        if not self._are_ours(found):
            return REPLACED
        if not all(os.access(path, os.W_OK) for path in self._paths):
            return READ_ONLY
        if not self._is_damaged and _stamps(found) != _stamps(self._known):
            # Another program has written. An emptied file would have its log thrown away.
            self._is_damaged = not (found[0].st_size and is_intact(connection))
        return DAMAGED if self._is_damaged else None

    def _stats(self) -> list[os.stat_result]:
        try:
            return [path.stat() for path in self._paths]
        except OSError:
            return []

    def _are_ours(self, found: list[os.stat_result]) -> bool:
        return all(map(os.path.samestat, found, self._known))


def _stamps(stats: list[os.stat_result]) -> list[tuple[int, int]]:
    return [(stat.st_size, stat.st_mtime_ns) for stat in stats]


def _trouble_of(cause: BaseException | None) -> str:
    if str(cause).startswith("no such table"):  # SQLite has no code for it.
        return DAMAGED
    primary_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    return _TROUBLES.get(primary_code or getattr(cause, "sqlstate", None), UNREACHABLE)
