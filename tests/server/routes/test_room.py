import io
import json

import pytest
from support.rooms import MISS, Table, bearer, lean_beside_a_base, refused

from polarity.formats.record import game_of, read_record
from polarity.game.summary import summarise


def test_the_phases_follow_the_seats_and_the_bets(client):
    table = Table(client)
    assert (table.view()["phase"], table.view()["players"]) == ("lobby", [])
    view = table.seat().view()
    assert view["phase"] == "betting"
    assert [(p["name"], p["hand"], p["has_bet"], p["bet"]) for p in view["players"]] == [
        (name, 15, False, None) for name in ("Ada", "Bo", "Cy")
    ]
    assert table.bet().view()["phase"] == "bases"
    for seat in range(3):
        view = table.act(seat, "approve")
    assert (view["phase"], view["result"]) == ("playing", None)


def test_a_bet_is_shown_to_its_owner_alone_until_the_end(client):
    table = Table(client).seat().start()

    def bets(token):
        return [player["bet"] for player in table.view(token)["players"]]

    assert bets(table.tokens[1]) == [None, {"colour": "white", "number": 5}, None]
    assert bets(table.host) == bets(None) == [None] * 3
    assert refused(client.get(f"{table.path}/record")) == (409, "wrong_phase")
    table.act(0, "resign")
    assert table.act(1, "resign")["result"]["winners"] == ["Cy"]
    assert all(bets(None))


def test_seats_can_be_reordered_until_all_bets_are_in_and_tokens_follow(client):
    table = Table(client).seat()
    table.act(0, "bet", colour="black", number=6)
    assert refused(table.send(0, "reorder", order=[2, 0, 1])) == (403, "host_only")
    table.act(None, "reorder", order=[2, 0, 1])
    view = table.view(table.tokens[0])
    assert view["you"]["seats"] == [1]
    assert (view["players"][1]["name"], view["players"][1]["bet"]["number"]) == ("Ada", 6)
    assert refused(table.bet().send(None, "reorder", order=[2, 0, 1])) == (409, "wrong_phase")


def test_an_action_sent_twice_is_applied_once(client):
    table = Table(client).seat().start()
    seat = table.view()["turn"]["seat"]
    first, again = (table.act(seat, "play", id="a", **MISS) for _ in range(2))
    assert first == again
    assert table.act(seat, "play", id="b", **MISS)["turn"]["tries_left"] == 8


def test_a_gesture_sent_whole_leans(client):
    table = Table(client).seat(tremor=0).start()
    view = table.view()
    view = table.act(view["turn"]["seat"], "play", path=[[40, *lean_beside_a_base(view).values()]])
    assert (view["last"]["verdict"], view["last"]["hand_change"]) == ("leaned", -1)


def test_bots_play_a_room_to_its_record_and_its_rematch(client):
    table = Table(client, rules={"discs": 15}).seat(people=0)
    view = table.wait_for(lambda view: view["phase"] == "over")
    record = client.get(f"{table.path}/record").content
    summary = json.loads(json.dumps(summarise(game_of(read_record(io.BytesIO(record))))))
    assert view["result"] == {key: summary[key] for key in ("towers", "players", "winners")}

    assert refused(table.post("rematch")) == (401, "no_token")
    first, again = (table.post("rematch", token=table.host).json()["code"] for _ in range(2))
    assert first == again == table.view()["rematch"]
    rematch = client.get(f"/api/rooms/{first}", headers=bearer(table.host)).json()
    assert (rematch["you"]["host"], rematch["rules"]["discs"]) == (True, 15)


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"players": 7}, "2 to 6"),
        ({"players": "3"}, "players"),
        ({}, "players"),
        ({"players": 3, "mode": "other"}, "mode"),
        ({"players": 3, "rules": {"tries": 0}}, "tries"),
        ({"players": 3, "rules": {"tries": [1]}}, "tries"),
        ({"players": 3, "rules": {"colour": 1}}, "colour"),
        ({"players": 5, "rules": {"discs": 12}}, "at least 15"),
        ({"players": 2, "rules": {"capture": "choice"}}, "variant only"),
    ],
)
def test_a_bad_room_is_refused_with_its_cause(client, body, named):
    answer = client.post("/api/rooms", json=body)
    assert refused(answer)[0] == 422
    assert named in answer.json()["error"]["message"]


@pytest.mark.parametrize(
    ("action", "named"),
    [
        ({"type": "dance"}, "dance"),
        ({"type": "draw", "seat": 0}, "draw"),
        ({"type": "bet", "colour": "white", "number": 4}, "betting"),
        ({"type": "play", "path": []}, "path"),
        ({"type": "play", "path": [[1, 0, 0, 0, 91, 0]]}, "path[0][4]"),
        ({"type": "play", "path": [[6000, 0, 0, 90, 0, 0]] * 2}, "120 s"),
        ({"type": "lift", "disc": 1}, "must now lean"),
    ],
)
def test_a_bad_action_is_refused_with_its_cause_and_changes_nothing(client, action, named):
    table = Table(client).seat().start()
    before = table.view()
    answer = table.post("actions", action, table.tokens[before["turn"]["seat"]])
    refused(answer)
    assert named in answer.json()["error"]["message"]
    assert table.view() == before


def test_who_may_act(client):
    table, other = Table(client).seat(), Table(client).seat()
    bet = {"type": "bet", "colour": "white", "number": 4}
    assert refused(table.post("actions", bet)) == (401, "no_token")
    assert refused(table.post("actions", bet, other.tokens[0])) == (401, "bad_token")
    assert refused(table.post("actions", bet, table.host)) == (403, "seat_only")
    assert refused(table.post("seats", {"name": "Late"})) == (409, "room_full")
    assert refused(Table(client).post("seats", {"name": "B", "bot": "steady"})) == (401, "no_token")
    assert refused(client.get("/api/rooms/NOPE")) == (404, "no_such_room")
    assert refused(client.get("/api/nothing")) == (404, "not_found")


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (b'{"name": "' + b"x" * 41 + b'"}', 422),
        (b'{"name": "\\ud800"}', 422),
        (b'{"name": "A", "tremor": NaN}', 422),
        (b'{"name": ', 422),
        (b"[" * 100_000, 400),
        (b" " * 1_000_001, 413),
    ],
    ids=["long", "surrogate", "nan", "cut", "deep", "large"],
)
def test_a_bad_body_is_refused(client, content, status):
    path, headers = f"{Table(client).path}/seats", {"Content-Type": "application/json"}
    assert refused(client.post(path, content=content, headers=headers))[0] == status


def test_the_routes_are_described(client):
    assert "/api/rooms/{code}/actions" in client.get("/openapi.json").json()["paths"]
