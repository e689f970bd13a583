import json

import pytest
from support.games import bot_game
from support.rooms import Table, bearer, refused

from polarity.formats.record import write_record

ROUTES = [("GET", "review"), ("GET", "review/1"), ("POST", "review/1/retry")]


def thrown_away(client):
    """The first player drops a disc on the red one, and the second resigns."""
    table = Table(client, rules={"discs": 15}, aids=False, clock=600).seat(tremor=0).start()
    seat = table.view()["turn"]["seat"]
    view = table.act(seat, "play", path=[[10, 0, 0, 20, 0, 0]])
    table.act(view["turn"]["seat"], "resign")
    return table, seat


def test_a_review_finds_the_turn_that_lost_and_its_better_move_works_in_a_retry(client):
    table, seat = thrown_away(client)
    ended = table.view()
    review, replay = (client.get(f"{table.path}/{route}").json() for route in ("review", "replay"))
    assert len(review["chances"]) == len(replay["steps"])
    assert review["chances"][0][seat] > review["chances"][1][seat] == 0
    assert review["suspects"] == [1]
    turn = client.get(f"{table.path}/review/1").json()["turn"]
    assert (turn["seat"], turn["cause"]) == (seat, "choice")

    retry = client.post(f"{table.path}/review/1/retry").json()
    path, headers = f"/api/rooms/{retry['code']}", bearer(retry["tokens"][0])
    view = client.get(path, headers=headers).json()
    assert (view["you"]["seats"], view["turn"]["seat"]) == ([seat], seat)
    assert (view["saved"], view["clock"], view["aids"]) == (False, 0, True)
    assert view["version"] == turn["better"]["version"]
    assert [player["bot"] for player in view["players"]].count("expert") == 2
    assert view["players"][seat]["bet"] == ended["players"][seat]["bet"]
    after = client.post(f"{path}/actions", json=turn["better"]["action"], headers=headers).json()
    assert not after["players"][seat]["eliminated"]
    assert table.view() == ended

    assert refused(client.get(f"{table.path}/review/2")) == (404, "not_found")
    for step in (-1, 0, 3):
        assert refused(client.post(f"{table.path}/review/{step}/retry")) == (404, "not_found")


@pytest.mark.parametrize(("method", "route"), ROUTES)
def test_a_game_in_play_has_no_review_since_it_would_show_the_bets(client, method, route):
    table = Table(client).seat().start()
    assert refused(client.request(method, f"{table.path}/{route}")) == (409, "wrong_phase")


@pytest.mark.parametrize(("method", "route"), ROUTES)
def test_a_shortened_record_has_no_review(client, method, route):
    record = {**json.loads(write_record(bot_game())), "shortened": True}
    code = client.post("/api/records", content=json.dumps(record)).json()["code"]
    assert refused(client.request(method, f"/api/rooms/{code}/{route}")) == (
        409,
        "record_shortened",
    )
