import io
from contextlib import contextmanager

from support.rooms import Table, lean_beside_a_base, refused

from polarity.formats.record import read_record
from polarity.game.verify import first_difference
from polarity.server import live_gesture


@contextmanager
def socket_of(table, *tokens):
    with table.client.websocket_connect(f"ws://localhost{table.path}/socket") as socket:
        socket.send_json({"type": "hello", "tokens": tokens})
        yield socket, socket.receive_json()["view"]


def until(socket, condition):
    while not condition(message := socket.receive_json()):
        pass
    return message


def next_of(socket, kind):
    return until(socket, lambda message: message["type"] == kind)


def on_the_mat(message):
    return message["type"] != "live" or message["feel"]["height"] < 0.5


def test_a_live_lean_is_felt_seen_by_others_and_replays_from_its_record(client):
    table = Table(client).seat().start()
    with socket_of(table, *table.tokens) as (socket, view), socket_of(table) as (spectator, _):
        socket.send_json(
            {"type": "begin", "version": view["version"]} | lean_beside_a_base(view, 60)
        )
        assert until(socket, on_the_mat)["feel"]["cushion"] < 0.7
        socket.send_json({"type": "aim"} | lean_beside_a_base(view))
        until(socket, lambda message: message["feel"]["cushion"] > 0.9)
        socket.send_json({"type": "release"})
        update = next_of(socket, "view")
        assert update["clip"]
        assert update["view"]["last"]["verdict"] == "leaned"
        assert next_of(spectator, "live")["seat"] == view["turn"]["seat"]
    table.act(0, "resign")
    table.act(1, "resign")
    record = read_record(io.BytesIO(client.get(f"{table.path}/record").content))
    assert first_difference(record.setup, record.log) is None


def test_a_dropped_connection_lifts_the_hand_away(client):
    table = Table(client).seat().start()
    with socket_of(table, *table.tokens) as (socket, view):
        socket.send_json({"type": "begin", "version": view["version"]} | lean_beside_a_base(view))
        until(socket, on_the_mat)
        busy = table.send(view["turn"]["seat"], "play", path=[[1, 0, 0, 99, 0, 0]])
        assert refused(busy) == (409, "hand_busy")
    after = table.wait_for(lambda view: view["last"])
    assert (after["last"]["miss"], after["turn"]["tries_left"]) == ("withdrawn", 9)


def test_a_fault_ends_the_gesture_by_itself(client):
    table = Table(client).seat().start()
    with socket_of(table, *table.tokens) as (socket, view):
        socket.send_json(
            {"type": "begin", "version": view["version"]} | lean_beside_a_base(view, 12)
        )
        assert next_of(socket, "view")["view"]["last"]["faults"] == ["snapped"]


def test_a_gesture_that_goes_on_too_long_is_a_miss(client, monkeypatch):
    monkeypatch.setattr(live_gesture, "MOST_TICKS", 30)
    table = Table(client).seat().start()
    with socket_of(table, *table.tokens) as (socket, view):
        socket.send_json({"type": "begin", "version": view["version"]} | lean_beside_a_base(view))
        assert next_of(socket, "view")["view"]["last"]["miss"] == "withdrawn"


def test_a_refusal_comes_with_the_current_view(client):
    table = Table(client).seat().start()
    seat = table.view()["turn"]["seat"]
    for token, stale, code in [(seat - 1, 0, "not_your_turn"), (seat, 1, "stale_view")]:
        with socket_of(table, table.tokens[token]) as (socket, view):
            begin = {"type": "begin", "version": view["version"] - stale}
            socket.send_json(begin | lean_beside_a_base(view))
            assert socket.receive_json()["error"]["code"] == code
            assert socket.receive_json()["view"] == view


def test_the_limits_on_messages(client):
    table = Table(client)
    with socket_of(table) as (socket, _):
        socket.send_text("{")
        assert next_of(socket, "error")["error"]["code"] == "bad_request"
        socket.send_text(" " * 16_001)
        assert next_of(socket, "error")["error"]["code"] == "too_large"
    with socket_of(table) as (socket, _):
        for _ in range(2000):
            socket.send_json({"type": "seen", "version": 0})
        assert next_of(socket, "error")["error"]["code"] == "too_fast"
