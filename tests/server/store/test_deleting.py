"""Closing a game, and deleting old ones."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa
from starlette.websockets import WebSocketDisconnect
from support.apps import begin, next_of, running, socket_of
from support.command import run
from support.released import ROOMS, copy_of_database
from support.rooms import Table, bearer, refused

from polarity.server.store import tables
from polarity.server.store.database import open_database


def codes_in(database_url):
    """The rooms of which any row is left."""
    columns = (tables.rooms.c.code, tables.entries.c.room, tables.tokens.c.room)
    with open_database(database_url) as database, database.connect() as connection:
        return {code for column in columns for code in connection.scalars(sa.select(column))}


def finished(client):
    table = Table(client, mode="companion").seat().bet()
    table.act(None, "finish", white=11, black=9, hands=[0, 5, 3])
    return table


def test_only_the_host_closes_a_game_and_its_sockets_are_told(database_url):
    with running(database_url) as client:
        table, other = Table(client).seat().start(), Table(client)
        for token, refusal in [(None, (401, "no_token")), (table.tokens[0], (403, "host_only"))]:
            assert refused(client.delete(table.path, headers=bearer(token))) == refusal
        with socket_of(table, *table.tokens) as (socket, view):
            socket.send_json(begin(view))
            next_of(socket, "live")
            assert client.delete(table.path, headers=bearer(table.host)).status_code == 204
            assert next_of(socket, "error")["error"]["code"] == "room_closed"
            with pytest.raises(WebSocketDisconnect) as closed:
                socket.receive_json()
        assert closed.value.code == 1008
        assert refused(client.get(table.path)) == (404, "no_such_room")
    assert codes_in(database_url) == {other.code}


def test_a_closed_rematch_can_be_called_again(database_url):
    with running(database_url) as client:
        table = finished(client)
        first = table.post("rematch", token=table.host).json()["code"]
        client.delete(f"/api/rooms/{first}", headers=bearer(table.host))
        assert table.view()["rematch"] is None
        second = table.post("rematch", token=table.host).json()["code"]
        assert client.get(f"/api/rooms/{second}").status_code == 200


def test_old_games_are_those_not_played_for_so_long(database_url, capsys):
    with running(database_url) as client:
        old, revived = finished(client), Table(client)
        with client.database.begin() as connection:
            then = datetime.now(UTC) - timedelta(days=31)
            connection.execute(tables.rooms.update().values(created=then, last_played=then))
        revived.seat()
        new = Table(client)
    command = ("delete-games", "--db", database_url, "--older-than")
    assert run(capsys, *command, 32).stdout == "Games deleted: 0. Kept: 3.\n"
    assert "would be deleted: 1." in run(capsys, *command, 30, "--dry-run").stdout
    assert old.code in codes_in(database_url)
    assert run(capsys, *command, 30).stdout == "Games deleted: 1. Kept: 2.\n"
    assert codes_in(database_url) == {revived.code, new.code}


def test_games_that_the_release_saved_count_their_age_from_the_upgrade(tmp_path, capsys):
    url = copy_of_database(tmp_path)
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as released, released:
        released.execute("UPDATE rooms SET created = '2001-01-01 00:00:00'")
    run(capsys, "delete-games", "--db", url, "--older-than", 1)
    assert codes_in(url) >= {room["code"] for room in ROOMS.values()}
    run(capsys, "delete-games", "--db", url, "--older-than", 0)
    assert codes_in(url) == set()


def test_old_games_are_not_deleted_under_a_running_server(tmp_path, capsys):
    url = f"sqlite:///{tmp_path}/games.db"
    with open_database(url):
        refusal = run(capsys, "delete-games", "--db", url, "--older-than", 0).refusal()
    assert "another server is using" in refusal
