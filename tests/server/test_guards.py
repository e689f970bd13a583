import subprocess

import pytest
from starlette.websockets import WebSocketDisconnect
from support.apps import running, socket_of
from support.rooms import Table, bearer, refused
from support.server import Server
from websockets.sync.client import connect

from polarity.rooms import limits
from polarity.server.host_names import HostNames

HOME = HostNames("http://192.168.1.20:8452", on_network=True)
PROXIED = HostNames("https://polarity.example.org")


@pytest.mark.parametrize(
    ("host_names", "host", "known"),
    [
        (HostNames(), "localhost:8452", True),
        (HostNames(), "[::1]:8452", True),
        (HostNames(), "evil.example", False),
        (HostNames(), "localhost.evil.example", False),
        (HostNames(), "kitchen.local", False),
        (HostNames(), "localhost; script-src *", False),
        (HOME, "kitchen.local:8452", True),
        (HOME, "192.168.1.20:8452", True),
        (HOME, "evil.example", False),
        (PROXIED, "polarity.example.org", True),
        (PROXIED, "other.example.org", False),
    ],
)
def test_the_host_header(host_names, host, known):
    with running(host_names=host_names) as client:
        answer = client.get("/api/server", headers={"Host": host})
    assert answer.status_code == (200 if known else 403)


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://localhost:1"])
def test_another_site_can_use_neither_the_routes_nor_the_socket(client, origin):
    table, headers = Table(client), {"Origin": origin}
    answer = client.post("/api/rooms", json={"players": 3}, headers=headers)
    assert refused(answer) == (403, "foreign_origin")
    with pytest.raises(WebSocketDisconnect):
        client.websocket_connect(f"ws://localhost{table.path}/socket", headers=headers).__enter__()
    assert client.get(table.path, headers={"Origin": "http://localhost"}).status_code == 200


def test_answers_carry_a_content_security_policy_and_views_are_not_cached(client):
    assert "default-src 'self'" in client.get("/").headers["Content-Security-Policy"]
    assert client.get(Table(client).path).headers["Cache-Control"] == "no-store"


def test_guessing_codes_locks_an_address_out_but_not_its_players(client):
    table = Table(client).seat()
    guesses = [refused(client.get("/api/rooms/BCDFGH"))[0] for _ in range(32)]
    assert guesses == [404] * 30 + [429] * 2
    assert refused(client.get(table.path)) == (429, "too_many_guesses")
    assert refused(client.get(table.path, headers=bearer("wrong"))) == (429, "too_many_guesses")
    assert table.view(table.tokens[0])["you"]["seats"] == [0]


@pytest.mark.parametrize("path", ["/api/practice", "/api/rooms", "/api/records"])
@pytest.mark.parametrize("is_declared", [True, False])
def test_a_body_over_the_limit_is_refused_and_changes_nothing(client, path, is_declared):
    body = b'{"players": 3}'.ljust(limits.LARGEST_BODY + 1)
    answer = client.post(path, content=body if is_declared else iter([body]))
    assert refused(answer) == (413, "too_large")
    assert len(client.app.state.rooms.open) == 0


@pytest.mark.parametrize(
    ("limit", "value", "code"),
    [("NEW_ROOMS", (2, 60), "too_many_new_rooms"), ("MOST_OPEN_ROOMS", 2, "too_many_rooms")],
)
def test_the_limits_on_rooms(monkeypatch, limit, value, code):
    monkeypatch.setattr(limits, limit, value)
    with running() as client:
        Table(client), Table(client)
        assert refused(client.post("/api/rooms", json={"players": 3})) == (429, code)
        assert refused(client.post("/api/practice")) == (429, code)


def test_spectators_cannot_crowd_the_players_out(client, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WATCHERS", 1)
    table = Table(client).seat()
    with socket_of(table), socket_of(table, table.tokens[0]) as (_, view):
        assert view["you"]["seats"] == [0]
        with client.websocket_connect(f"ws://localhost{table.path}/socket") as extra:
            extra.send_json({"type": "hello"})
            assert extra.receive_json()["error"]["code"] == "too_many_watchers"


def test_idle_rooms_leave_memory_and_come_back_the_same(client):
    idle, watched, rooms = Table(client).seat().start(), Table(client), client.app.state.rooms
    before = idle.view(idle.tokens[0])
    with socket_of(watched):
        client.portal.call(rooms.open.sweep, 0)
        assert len(rooms.open) == 1
    assert idle.view(idle.tokens[0]) == before


def test_no_token_reaches_the_log(tmp_path):
    with (
        (tmp_path / "log").open("w") as log,
        Server(stdout=log, stderr=subprocess.STDOUT) as server,
        server.client() as client,
    ):
        table = Table(client).seat()
        table.send(0, "dance")
        with connect(f"ws://127.0.0.1:{server.port}{table.path}/socket", proxy=None) as socket:
            socket.send(f'{{"type": "hello", "tokens": ["{table.host}"], "oops": 1}}')
            assert "oops" in socket.recv()
        server.process.terminate()
        server.process.wait()
    logged = (tmp_path / "log").read_text()
    assert "Polarity is at" in logged
    assert not any(token in logged for token in (table.host, *table.tokens))
