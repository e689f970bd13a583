import io

from support.apps import begin, next_of, on_the_mat, socket_of, until
from support.rooms import MISS, Table, lean_beside_a_base, refused

from polarity.analysis.verify import first_difference
from polarity.formats.record import read_record
from polarity.rooms import live_gesture


def test_a_live_lean_is_felt_seen_by_others_and_replays_from_its_record(client):
    table = Table(client).seat().start()
    with socket_of(table, *table.tokens) as (socket, view), socket_of(table) as (spectator, _):
        socket.send_json(begin(view, 60))
        assert until(socket, on_the_mat)["feel"]["cushion"] < 0.7
        socket.send_json({"type": "aim"} | lean_beside_a_base(view))
        until(socket, lambda message: on_the_mat(message) and message["feel"]["cushion"] > 0.9)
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
        socket.send_json(begin(view))
        until(socket, on_the_mat)
        busy = table.send(view["turn"]["seat"], "play", path=[[1, 0, 0, 99, 0, 0]])
        assert refused(busy) == (409, "hand_busy")
    after = table.wait_for(lambda view: view["last"])
    assert (after["last"]["miss"], after["turn"]["tries_left"]) == ("withdrawn", 9)


def test_a_fault_ends_the_gesture_by_itself(client):
    table = Table(client).seat().start()
    with socket_of(table, *table.tokens) as (socket, view):
        socket.send_json(begin(view, 12))
        assert next_of(socket, "view")["view"]["last"]["faults"] == ["snapped"]


def test_a_gesture_that_goes_on_too_long_is_a_miss(client, monkeypatch):
    monkeypatch.setattr(live_gesture, "MOST_TICKS", 30)
    table = Table(client).seat().start()
    with socket_of(table, *table.tokens) as (socket, view):
        socket.send_json(begin(view))
        assert next_of(socket, "view")["view"]["last"]["miss"] == "withdrawn"


def test_a_refusal_comes_with_the_current_view(client):
    table = Table(client).seat().start()
    stale = table.view()
    seat = stale["turn"]["seat"]
    table.act(seat, "play", **MISS)
    for holder, code in [(seat - 1, "not_your_turn"), (seat, "stale_view")]:
        with socket_of(table, table.tokens[holder]) as (socket, view):
            socket.send_json(begin(stale))
            assert next_of(socket, "error")["error"]["code"] == code
            assert socket.receive_json()["view"] == view


def test_a_fault_set_off_by_a_hand_stands_when_its_seat_resigns(client):
    table = Table(client).seat().start()
    with socket_of(table, *table.tokens) as (socket, view):
        socket.send_json(begin(view))
        until(socket, on_the_mat)
        after = table.act(view["turn"]["seat"], "resign")
    assert (after["version"], after["last"]["verdict"]) == (view["version"] + 2, "resigned")


def test_someone_who_comes_during_a_gesture_gets_a_whole_frame(client):
    table = Table(client).seat().start()
    with socket_of(table, *table.tokens) as (socket, view):
        socket.send_json(begin(view))
        until(socket, on_the_mat)
        with socket_of(table) as (late, _):
            until(late, lambda m: m["type"] == "live" and len(m["frame"]["stacks"]) == 8)
            socket.send_json({"type": "aim", "number": 7} | lean_beside_a_base(view))
            assert until(late, lambda m: m.get("aim_number"))["aim_number"] == 7


def test_everyone_is_told_who_is_there(client):
    table = Table(client).seat()
    with socket_of(table, table.tokens[0]) as (socket, _):
        with socket_of(table, table.tokens[2]), socket_of(table):
            present = until(socket, lambda message: message.get("spectators"))
        assert (present["seats"], present["spectators"]) == ([0, 2], 1)
        until(socket, lambda message: message.get("seats") == [0])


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
