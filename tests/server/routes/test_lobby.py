"""What a host can do, stand-ins, the clock, and rooms that are not saved."""

import gzip

import pytest
from support.apps import begin, next_of, socket_of, until
from support.games import bot_game
from support.rooms import MISS, Table, bearer, lean_beside_a_base, refused

from polarity.formats.record import write_record
from polarity.game.model import values as fields


def names(view):
    return [player["name"] for player in view["players"]]


@pytest.fixture
def short_clocks(monkeypatch):
    monkeypatch.setattr(fields, "SHORTEST_CLOCK", 1)


def test_a_code_is_read_as_people_type_it(client):
    table = Table(client)
    typed = f"{table.code[:3]}-{table.code[3:]} ".lower()
    assert client.get(f"/api/rooms/{typed}").json()["code"] == table.code


def test_the_host_changes_the_number_of_seats(client):
    table = Table(client).seat()
    table.act(1, "bet", colour="black", number=6)
    view = table.act(None, "configure", players=5, rules={"tries": 3}, clock=60)
    assert (view["phase"], view["seats"], view["rules"]["tries"]) == ("lobby", 5, 3)
    assert [(p["hand"], p["has_bet"]) for p in view["players"]] == [(8, 0), (8, 1), (8, 0)]
    assert refused(table.send(None, "configure", players=2)) == (409, "seats_taken")
    assert table.act(None, "configure", players=3)["phase"] == "betting"
    assert refused(table.bet().send(None, "configure", players=5)) == (409, "wrong_phase")


def test_a_freed_seat_takes_its_bet_away_and_its_token_holds_nothing(client):
    table = Table(client).seat()
    table.act(0, "bet", colour="black", number=6)
    table.act(None, "unseat", seat=0)
    assert names(table.act(2, "leave")) == ["Bo"]
    table.post("seats", {"name": "New"})
    assert not any(player["has_bet"] for player in table.view()["players"])
    assert refused(table.send(0, "bet", colour="black", number=6)) == (403, "seat_only")


def test_teams_can_be_arranged_until_the_colours_are_chosen(client):
    table = Table(client, players=4).seat()
    view = table.act(None, "reorder", order=[0, 2, 1, 3])
    assert (names(view), view["phase"]) == (["Ada", "Cy", "Bo", "Di"], "bases")
    table.act([0, 2, 1, 3][view["drawn"]], "choose_colour", colour="white")
    assert refused(table.send(None, "reorder", order=[0, 1, 2, 3])) == (409, "wrong_phase")


def test_hosting_is_handed_over_and_survives_a_rematch(client):
    table = Table(client).seat()
    for _ in range(2):
        assert not table.act(None, "hand_over", seat=1, id="x")["you"]["host"]
    assert refused(table.send(None, "rename", seat=0, name="A")) == (403, "host_only")
    assert names(table.act(1, "rename", seat=0, name="Ava"))[0] == "Ava"
    assert refused(table.send(1, "leave")) == (409, "host_needed")
    table.bet().act(1, "start")
    table.act(0, "resign")
    table.act(1, "resign")
    code = table.post("rematch", token=table.tokens[2]).json()["code"]
    view = client.get(f"/api/rooms/{code}", headers=bearer(table.tokens[1])).json()
    assert view["you"] == {"host": True, "former_host": False, "seats": [1]}
    assert [player["wins"] for player in view["players"]] == [0, 0, 1]


def test_a_bot_stands_in_until_the_owner_takes_the_seat_back(client):
    table = Table(client).seat().start()
    seat = table.view()["turn"]["seat"]
    assert refused(table.send(seat - 1, "stand_in", seat=seat)) == (403, "host_only")
    table.act(None, "stand_in", seat=seat)
    view = table.wait_for(lambda view: view["turn"]["seat"] != seat)
    assert (view["last"]["seat"], view["last"]["verdict"]) == (seat, "leaned")
    assert refused(table.send(seat, "play", **MISS)) == (409, "stood_in")
    assert table.act(seat, "take_back")["players"][seat]["stand_in"] is None


def test_the_clock_ends_a_turn_and_lifts_a_hand_that_is_still_out(client, short_clocks):
    table = Table(client, clock=1).seat().start()
    with socket_of(table, *table.tokens) as (socket, view):
        assert 0 <= view["seconds_left"] <= 1
        socket.send_json(begin(view))
        until(socket, lambda message: message["type"] in ("live", "error"))
        while (last := next_of(socket, "view")["view"]["last"])["verdict"] != "timed_out":
            assert last["miss"] == "withdrawn"
    assert (last["ended_turn"], last["hand_change"]) == (True, 0)


def test_a_clock_too_short_to_play_by_is_refused(client):
    assert refused(client.post("/api/rooms", json={"players": 3, "clock": 2}))[0] == 422


def test_a_practice_table_is_ready_to_play_and_is_not_saved(client):
    practice = client.post("/api/practice").json()
    path = f"/api/rooms/{practice['code']}"
    view = client.get(path).json()
    lean = {"type": "play", "path": [[40, *lean_beside_a_base(view).values()]]}
    token = practice["tokens"][view["turn"]["seat"]]
    view = client.post(f"{path}/actions", json=lean, headers=bearer(token)).json()
    assert (view["last"]["verdict"], view["saved"]) == ("leaned", False)
    with client.database.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM rooms").scalar() == 0


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_downloaded_game_is_reopened(client, pack):
    code = client.post("/api/records", content=pack(write_record(bot_game()))).json()["code"]
    view = client.get(f"/api/rooms/{code}").json()
    assert (view["phase"], names(view)) == ("over", list(bot_game().names))


@pytest.mark.parametrize(
    "body", [b"", b"{}", b"\x1f\x8bxx", gzip.compress(b" " * 51_000_000)], ids=len
)
def test_what_is_no_record_is_refused(client, body):
    assert refused(client.post("/api/records", content=body)) == (422, "bad_record")
