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
    uncounted = real_table(client, 3, "faults")
    for seat in (0, 1):
        uncounted.act(seat, "resign")
    for table in (Table(client).seat().start(), uncounted):
        assert refused(client.request(method, f"{table.path}/{route}")) == (409, "wrong_phase")


def test_a_shortened_record_has_the_same_chances_and_no_turn_to_examine(client):
    def path_of(record):
        return "/api/rooms/" + client.post("/api/records", content=record).json()["code"]

    whole, short = (write_record(bot_game(), limit) for limit in (10**9, 0))
    assert json.loads(short)["shortened"]
    full, path = client.get(f"{path_of(whole)}/review").json(), path_of(short)
    review = client.get(f"{path}/review").json()
    assert (review["lacks"], review["suspects"]) == ("gestures", [])
    assert review["chances"] == [pytest.approx(each, abs=0.01) for each in full["chances"]]
    assert refused(client.get(f"{path}/review/1")) == (404, "not_found")


def real_table(client, players, level, face="+"):
    table = Table(client, players, mode="companion").seat()
    for seat in range(players * (players % 2)):
        table.act(seat, "bet", colour="black" if seat else "white", number=6)
    table.act(None, "track", level=level)
    table.act(None, "place_red", face=face)
    return table


def finished_for_real(table, players):
    """A tower of 6 is captured, and yet the count is won by whoever backs white."""
    table.act(0, "fault", faults=["touched"], played="in_group", touching=[{"singles": 5}])
    for told in ("captured", "leaned", "undo"):
        table.act(0, told)
    hands = [0] + [3] * (players - 1) if players % 2 else [0, 3] * (players // 2)
    view = table.act(None, "finish", white=19, black=6, hands=hands)
    backs_white = [(each["bet"] or each)["colour"] == "white" for each in view["players"]]
    return table.client.get(f"{table.path}/review").json(), backs_white


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_real_table_gets_a_chart_that_ends_on_its_own_count(client, players):
    table = real_table(client, players, "faults")
    review, backs_white = finished_for_real(table, players)
    assert (review["lacks"], review["suspects"], len(review["chances"])) == ("poses", [], 4)
    assert review["chances"][-1] == backs_white
    assert refused(client.post(f"{table.path}/review/1/retry")) == (409, "wrong_mode")


def test_a_real_tables_chart_follows_a_corrected_count(client):
    table = real_table(client, 3, "faults")
    review, _ = finished_for_real(table, 3)
    assert review["chances"][-1] == [1, 0, 0]
    count = {"white": 6, "black": 19, "hands": [0, 3, 4]}
    assert table.post("correction", count, table.host).status_code == 200
    chances = client.get(f"{table.path}/review").json()["chances"]
    assert chances == [*review["chances"][:-1], [0, 1, 0]]


def test_a_real_tables_chances_follow_its_towers(client):
    black, white = (finished_for_real(real_table(client, 3, "faults", face), 3)[0] for face in "+-")
    assert black["chances"][2][0] < white["chances"][2][0]


def test_a_real_table_that_told_no_faults_gets_no_chances(client):
    table = real_table(client, 3, "turns")
    table.act(0, "next")
    table.act(None, "finish", white=9, black=4, hands=[0, 3, 3])
    review = client.get(f"{table.path}/review").json()
    assert review == {"chances": [], "suspects": [], "lacks": "turns"}
