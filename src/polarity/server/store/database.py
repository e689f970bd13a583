"""Opening a database: all that differs between SQLite and PostgreSQL is here."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import filelock
import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from polarity.rooms.errors import StorageError

IN_MEMORY = "sqlite://"
PATIENCE = 5  # s, for a connection, a lock or a silent network
LOCK_PATIENCE = 2  # s, for a server that was just stopped to let go
POSTGRESQL_DISK_STATES = ("53100", "58030")  # disk_full and io_error
ADVISORY_KEY = int.from_bytes(b"polarity")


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
        except (SQLAlchemyError, OSError) as error:
            raise StorageError(f"cannot open {_name(address)}: {cause_of(error)}") from None
        yield engine


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement, whose values may be secret."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def is_disk_failure(error: SQLAlchemyError) -> bool:
    """Whether the driver says that the disk is full, or cannot be read or written."""
    cause = getattr(error, "orig", None)
    primary_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    return (
        primary_code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
        or getattr(cause, "sqlstate", None) in POSTGRESQL_DISK_STATES
    )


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


def _in_use(address: sa.URL) -> StorageError:
    return StorageError(
        f"another server is using {_name(address)}: use that one, stop it, or give another --db"
    )


def _sqlite(address: sa.URL, stack: ExitStack) -> sa.Engine:
    if address.database and address.database != ":memory:":
        path = Path(address.database).expanduser().resolve()
        address = address.set(database=str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds the bets.
        try:
            stack.enter_context(
                filelock.FileLock(f"{path}.lock", LOCK_PATIENCE, thread_local=False)
            )
        except filelock.Timeout:
            raise _in_use(address) from None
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
        # With less than FULL, a power cut can lose the last commits.
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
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
        raise StorageError("PostgreSQL needs the extra: pip install '.[postgres]'") from None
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
