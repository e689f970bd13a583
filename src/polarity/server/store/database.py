"""Opening a database: all that differs between SQLite and PostgreSQL is here."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import filelock
import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from polarity.extras import install_hint
from polarity.rooms.errors import StorageError
from polarity.server.store.health import DAMAGED, READ_ONLY, FileWatch, is_intact, probe, trouble_of

IN_MEMORY = "sqlite://"
PATIENCE = 5  # s, for a connection, a lock or a silent network
LOCK_PATIENCE = 2  # s, for a server that was just stopped to let go
ADVISORY_KEY = int.from_bytes(b"polarity")
# With less than FULL, a power cut can lose the last commits. On macOS it can without fullfsync
# too, which other systems ignore.
PRAGMAS = ("fullfsync=ON", "synchronous=FULL", "journal_mode=WAL", "foreign_keys=ON")

_ADVICE = {
    DAMAGED: "the database is damaged: restore a backup, move it away, or give another --db",
    READ_ONLY: "the database is read-only: allow writing to it, or give another --db",
}


def default_url() -> str:
    path = platformdirs.user_data_path("polarity", appauthor=False) / "games.sqlite3"
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


@contextmanager
def open_database(url: str) -> Iterator[sa.Engine]:
    """An engine on the latest schema, which no other server may use meanwhile."""
    address = _parse(url)
    with ExitStack() as stack:
        try:
            connect = _sqlite if address.get_backend_name() == "sqlite" else _postgresql
            engine = connect(address, stack)
            _migrate(engine)
            with engine.begin() as connection:
                probe(connection)
        except (SQLAlchemyError, OSError) as error:
            advice = isinstance(error, SQLAlchemyError) and _ADVICE.get(trouble_of(error))
            cause = f"{advice} ({cause_of(error)})" if advice else cause_of(error)
            raise _cannot_open(address, cause) from None
        yield engine


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement, whose values may be secret."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def _parse(url: str) -> sa.URL:
    try:
        address = sa.make_url(url)
    except (ArgumentError, ValueError):
        address = None
    if address and address.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return address.set(drivername="postgresql+psycopg")
    if address and address.drivername in ("sqlite", "sqlite+pysqlite"):
        return address
    raise StorageError("a database URL is sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME")


def _name(address: sa.URL) -> str:
    if address.get_backend_name() == "sqlite":
        return f"the games in {address.database}"
    return f"the games at {address.set(drivername='postgresql', query={}).render_as_string()}"


def _cannot_open(address: sa.URL, cause: str) -> StorageError:
    return StorageError(f"cannot open {_name(address)}: {cause}")


def _in_use(address: sa.URL) -> StorageError:
    return StorageError(
        f"another server is using {_name(address)}: use that one, stop it, or give another --db"
    )


def _sqlite(address: sa.URL, stack: ExitStack) -> sa.Engine:
    if not address.database or address.database == ":memory:":
        return _sqlite_engine(address, stack)
    path = Path(address.database).expanduser().resolve()
    address = address.set(database=str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # It holds the bets.
    if not os.access(path, os.W_OK):  # Before SQLite makes its log, which would be read-only too.
        raise _cannot_open(address, _ADVICE[READ_ONLY])
    try:
        stack.enter_context(filelock.FileLock(f"{path}.lock", LOCK_PATIENCE, thread_local=False))
    except filelock.Timeout:
        raise _in_use(address) from None
    engine = _sqlite_engine(address, stack)
    with engine.connect() as connection:
        if not is_intact(connection):
            raise _cannot_open(address, _ADVICE[DAMAGED])
    FileWatch(engine, path)
    stack.callback(_empty_the_log, engine)
    return engine


def _empty_the_log(engine: sa.Engine) -> None:
    """SQLite does not if the file has moved, and would apply the log to one put in its place."""
    with suppress(sqlite3.Error), closing(engine.raw_connection()) as connection:
        connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _sqlite_engine(address: sa.URL, stack: ExitStack) -> sa.Engine:
    # One connection, which the store uses from one thread: SQLite has one writer anyway.
    engine = sa.create_engine(
        address,
        poolclass=sa.StaticPool,
        hide_parameters=True,
        connect_args={"check_same_thread": False, "timeout": PATIENCE, "isolation_level": None},
    )
    stack.callback(engine.dispose)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for pragma in PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN")  # The driver would leave migrations outside it.

    return engine


def _postgresql(address: sa.URL, stack: ExitStack) -> sa.Engine:
    timeouts = {"connect_timeout": PATIENCE, "tcp_user_timeout": 1000 * PATIENCE}
    try:
        engine = sa.create_engine(
            address, pool_pre_ping=True, hide_parameters=True, connect_args=timeouts
        )
    except ImportError:
        hint = install_hint("postgres")
        raise StorageError(f"PostgreSQL needs the postgres extra: {hint}") from None
    stack.callback(engine.dispose)
    holder = engine.connect().execution_options(isolation_level="AUTOCOMMIT")

    @stack.callback
    def let_go() -> None:
        with suppress(SQLAlchemyError):  # The database may have restarted since.
            holder.invalidate()

    deadline = time.monotonic() + LOCK_PATIENCE
    while not holder.scalar(sa.select(sa.func.pg_try_advisory_lock(ADVISORY_KEY))):
        if time.monotonic() > deadline:
            raise _in_use(address)
        time.sleep(0.1)
    return engine


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    folder = Path(__file__).parent / "migrations"
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise StorageError(
                f"{_name(engine.url)} were saved by a later version of Polarity, or by another "
                "program: upgrade, or give another --db"
            ) from None
