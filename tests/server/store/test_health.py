"""A database that goes wrong, before the server starts or under it."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from support.apps import running
from support.rooms import Table

from polarity.extras import install_hint
from polarity.rooms.errors import StorageError
from polarity.server.store.database import open_database

PAGE = 4096


@pytest.fixture
def saved(tmp_path):
    """The file of a stopped server, and a game in it."""
    path = tmp_path / "games.db"
    with running(url_of(path)) as client:
        table = Table(client).seat()
    shutil.copy(path, tmp_path / "backup")
    return path, table


def url_of(path):
    return f"sqlite:///{path}"


def overwrite(path, start, data):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)


def scramble(path):
    overwrite(path, PAGE, b"?" * (path.stat().st_size - PAGE))


def bet(table, seat):
    return table.send(seat, "bet", colour="white", number=4)


def trouble(answer):
    assert (answer.status_code, answer.json()["error"]["code"]) == (503, "storage")
    return answer.json()["error"]["message"]


@pytest.mark.parametrize(
    ("harm", "named"),
    [
        (scramble, "damaged"),
        (lambda path: overwrite(path, path.stat().st_size - PAGE, bytes(PAGE)), "damaged"),
        (lambda path: os.truncate(path, 2 * PAGE), "damaged"),
        (lambda path: path.write_text("a letter " * 100), "damaged"),
        # The header's version for writing. Unlike a file's mode, it binds root too.
        (lambda path: overwrite(path, 18, b"\3"), "read-only"),
    ],
)
def test_a_bad_file_stops_the_start_and_is_left_as_it_was(saved, harm, named):
    path, _ = saved
    harm(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=f"games.db: the database is {named}"):
        open_database(url_of(path)).__enter__()
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("harm", "named"),
    [
        (Path.unlink, "deleted"),
        (lambda path: shutil.rmtree(path.parent), "deleted"),
        (lambda path: Path(f"{path}-wal").unlink(), "deleted"),
        (lambda path: path.with_name("backup").replace(path), "replaced"),
        (lambda path: os.truncate(path, 0), "damaged"),
        (scramble, "damaged"),
    ],
)
@pytest.mark.parametrize("is_checked_first", [True, False])
def test_a_file_lost_in_play_fails_the_check_and_takes_no_move(
    saved, harm, named, is_checked_first
):
    path, table = saved
    with running(url_of(path)) as client:
        before = bet(table.on(client), 0).json()["version"]
        harm(path)
        if is_checked_first:
            assert named in trouble(client.get("/healthz"))
        message = trouble(bet(table, 1))
        assert named in message
        assert str(path.parent) not in message
        assert client.head("/healthz").status_code == 503
        assert table.view()["version"] == before


def test_a_file_that_may_not_be_written_is_named(saved, monkeypatch):
    path, _ = saved
    with running(url_of(path)) as client:
        monkeypatch.setattr(os, "access", lambda *_: False)  # Root ignores a file's mode.
        assert "read-only" in trouble(client.get("/healthz"))
    with pytest.raises(StorageError, match="read-only"):
        open_database(url_of(path)).__enter__()


def test_play_goes_on_when_a_moved_file_is_put_back(saved):
    path, table = saved
    with running(url_of(path)) as client:
        moved = path.rename(path.with_name("elsewhere"))
        assert "moved" in trouble(bet(table.on(client), 0))
        moved.rename(path)
        version = bet(table, 0).json()["version"]
    with running(url_of(path)) as client:
        assert table.on(client).view()["version"] == version


def test_a_backup_swapped_in_is_not_mixed_with_the_file_that_it_replaced(saved):
    path, table = saved
    with running(url_of(path)) as client:
        backed_up = table.on(client).view()["version"]
        bet(table, 0)
        moved = path.rename(path.with_name("elsewhere"))
        path.with_name("backup").rename(path)
    for file, version in ((path, backed_up), (moved, backed_up + 1)):
        with running(url_of(file)) as client:
            assert table.on(client).view()["version"] == version


def test_a_backup_tool_may_work_beside_the_server(saved):
    path, table = saved
    with running(url_of(path)) as client:
        bet(table.on(client), 0)
        with closing(sqlite3.connect(path)) as tool:
            tool.execute("VACUUM INTO ?", [str(path.with_name("copy"))])
            tool.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        assert bet(table, 1).status_code == 200


def test_the_check_neither_writes_nor_reads_everything(saved):
    path, table = saved
    with running(url_of(path)) as client:
        bet(table.on(client), 0)
        log, statements = Path(f"{path}-wal").stat().st_size, []
        sa.event.listen(
            client.database, "before_cursor_execute", lambda *call: statements.append(call[2])
        )
        assert client.get("/healthz").status_code == 200
        assert Path(f"{path}-wal").stat().st_size == log
    assert statements
    assert not any("quick_check" in statement for statement in statements)


def test_commits_are_flushed_as_macos_needs(tmp_path):
    with open_database(url_of(tmp_path / "games.db")) as database, database.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


def test_a_missing_table_is_damage(database_url):
    with running(database_url) as client:
        with client.database.begin() as connection:
            connection.exec_driver_sql("DROP TABLE tokens")
        assert "damaged" in trouble(client.get("/healthz"))
    with pytest.raises(StorageError, match="damaged"):
        open_database(database_url).__enter__()


def test_a_read_only_postgresql_is_named(postgres):
    url = postgres.new_database()
    with running(url) as client:
        with client.database.begin() as connection:
            name = client.database.url.database
            connection.exec_driver_sql(
                f"ALTER DATABASE {name} SET default_transaction_read_only=on"
            )
        client.database.dispose()  # The setting is for new connections.
        assert "read-only" in trouble(client.get("/healthz"))
    with pytest.raises(StorageError, match="the database is read-only"):
        open_database(url).__enter__()


def test_without_its_driver_postgresql_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StorageError) as refusal:
        open_database("postgresql:///games").__enter__()
    assert str(refusal.value).endswith(install_hint("postgres"))
