"""Each test runs on SQLite and on a real PostgreSQL, unless it is about one of them."""

import resource

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from support.apps import running
from support.forked_server import ForkedServer
from support.rooms import MISS, Table, refused

from polarity.rooms.errors import StorageError
from polarity.server.store import tables
from polarity.server.store.database import open_database


def miss(table, **extra):
    return table.send(table.view()["turn"]["seat"], "play", **MISS, **extra)


def test_the_migrations_give_the_schema_that_the_code_uses(database_url):
    with open_database(database_url) as database, database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_after_a_restart_every_token_sees_what_it_saw_and_ids_still_count(database_url):
    with running(database_url) as client:
        table = Table(client).seat()
        table.act(None, "rename", seat=0, name="Zoé '); DROP TABLE rooms; -- 🧲")
        miss(table.start(), id="once\0")
        views = [table.view(token) for token in (*table.tokens, table.host, None)]
    with running(database_url) as client:
        assert miss(table.on(client), id="once\0").status_code == 200
        assert [table.view(token) for token in (*table.tokens, table.host, None)] == views


def test_a_restored_game_goes_on_as_an_unbroken_one(database_url):
    def record_of(table):
        table.wait_for(lambda view: view["phase"] == "over")
        return table.client.get(f"{table.path}/record").content

    with running() as client:
        unbroken = record_of(Table(client, rules={"discs": 21}).seat(people=0))
    with running(database_url) as client:
        table = Table(client, rules={"discs": 21}).seat(people=0)
        assert table.wait_for(lambda view: view["last"])["phase"] == "playing"
    with running(database_url) as client:
        assert record_of(table.on(client)) == unbroken


def test_tokens_are_stored_only_as_hashes(database_url):
    with running(database_url) as client:
        table = Table(client).seat().start()
    with open_database(database_url) as database, database.connect() as connection:
        rows = [connection.execute(each.select()).all() for each in tables.metadata.sorted_tables]
    stored = str([tuple(row) for each in rows for row in each])
    assert table.code in stored
    assert not any(token in stored for token in (table.host, *table.tokens))


def test_a_second_server_on_the_same_games_is_refused(database_url):
    with open_database(database_url), pytest.raises(StorageError, match="another server"):
        open_database(database_url).__enter__()


def test_a_write_that_collides_changes_nothing_and_the_room_catches_up(database_url):
    with running(database_url) as client:
        table = Table(client).seat()
        elsewhere = '{"seat": 0, "action": {"type": "bet", "colour": "black", "number": 6}}'
        with client.database.begin() as connection:
            connection.execute(tables.entries.insert().values((table.code, 3, elsewhere)))
        assert refused(table.send(1, "bet", colour="white", number=4)) == (409, "conflict")
        view = table.act(1, "bet", colour="white", number=4)
        assert [player["has_bet"] for player in view["players"]] == [True, True, False]


def test_a_database_from_a_later_version_is_refused(database_url):
    with open_database(database_url) as database, database.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '99'")
    with pytest.raises(StorageError, match="later version"):
        open_database(database_url).__enter__()


@pytest.mark.parametrize(
    ("url", "named"),
    [
        ("games.db", "sqlite:///PATH"),
        ("mysql://localhost/games", "postgresql://"),
        (f"sqlite:///{__file__}/games.db", "cannot open"),
    ],
)
def test_a_bad_url_is_refused_with_its_cause(url, named):
    with pytest.raises(StorageError, match=named):
        open_database(url).__enter__()


def test_a_refusal_by_postgresql_does_not_show_the_password(postgres):
    url = postgres.new_database().replace("polarity@", "polarity:hunter2@") + "x"
    with pytest.raises(StorageError, match="does not exist") as refusal:
        open_database(url).__enter__()
    assert "hunter2" not in str(refusal.value)


def test_a_lost_postgresql_gives_a_clear_error_and_play_goes_on_when_it_is_back(postgres):
    with running(postgres.new_database()) as client:
        table = Table(client).seat().start()
        before = table.view()
        postgres.crash()
        try:
            answer = miss(table, id=1)
        finally:
            postgres.start()
        assert (answer.status_code, answer.json()["error"]["code"]) == (503, "storage")
        assert "cannot be reached" in answer.json()["error"]["message"]
        assert table.view() == before
        assert miss(table, id=1).json()["version"] == before["version"] + 1


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="limits another process, as Linux can")
def test_a_full_disk_gives_a_clear_error_and_no_half_applied_action():
    with ForkedServer() as server, server.client() as client:
        table = Table(client).seat().start()
        before = table.view()
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        answer = miss(table)
        assert (answer.status_code, table.view()) == (503, before)
        assert "disk is full" in answer.json()["error"]["message"]
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        after = miss(table).json()
        server.kill()
        server.start()
        assert table.view()["version"] == after["version"] == before["version"] + 1
