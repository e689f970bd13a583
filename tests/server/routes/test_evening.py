"""An evening's games, and the people who come and go between them."""

import csv
import io

import pytest
from support.apps import running
from support.evenings import Evening
from support.rooms import Table, bearer, refused


def test_the_start_goes_round_and_the_champion_comes_at_the_end(client):
    evening, firsts = Evening(client, games=4), []
    assert (evening.evening["games"], evening.points) == ([], {"Ada": 0, "Bo": 0, "Cy": 0})
    for number, order in enumerate([("Bo", "Cy"), ("Cy", "Ada"), ("Cy", "Bo"), ("Ada", "Bo")]):
        if number:
            planned = evening.evening["next"]["first"]
            evening.next_game(evening.keys["Bo"])
        assert evening.evening["champions"] == []
        view = evening.play(*order)
        firsts.append(view["drawn"])
        assert not number or evening.names[view["drawn"]] == planned
    assert firsts == [(firsts[0] + game) % 3 for game in range(4)]
    assert list(evening.points.items()) == [("Cy", 10), ("Bo", 8), ("Ada", 6)]
    assert (view["evening"]["champions"], view["evening"]["next"]) == (["Cy"], None)
    assert refused(evening.post("rematch", token=evening.host)) == (409, "evening_over")


def test_a_room_without_one_has_none(client):
    table = Table(client, mode="companion").seat()
    assert table.view()["evening"] is None
    for answer in (
        table.send(None, "set_games", games=3),
        table.post("evening/people", {"name": "Di"}),
        client.get(f"{table.path}/evening/sheet"),
    ):
        assert refused(answer) == (409, "no_evening")


@pytest.mark.parametrize("evening", [{}, 3, *({"games": n} for n in (0, 31, 2.5, "3", True))])
def test_a_bad_length_is_refused(client, evening):
    answer = client.post("/api/rooms", json={"players": 3, "evening": evening})
    assert refused(answer)[0] == 422


def test_it_is_cut_short_and_extended_by_the_host_in_its_latest_room(client):
    evening = Evening(client)
    evening.play("Bo")
    first = evening.path
    assert refused(evening.send(0, "set_games", games=1)) == (403, "host_only")
    assert evening.act(None, "set_games", games=1)["evening"]["champions"] == ["Bo"]
    assert evening.act(None, "set_games", games=5)["evening"]["champions"] == []
    evening.next_game().play("Cy", "Ada")
    assert refused(evening.send(None, "set_games", games=1)) == (409, "games_played")
    late = {"type": "set_games", "games": 2}
    answer = client.post(f"{first}/actions", json=late, headers=bearer(evening.host))
    assert refused(answer) == (409, "moved_on")
    # A game that has been begun is then left out, even if it is played to its end.
    assert evening.next_game().act(None, "set_games", games=2)["evening"]["champions"] == [
        "Bo",
        "Cy",
    ]
    assert evening.play("Bo")["evening"]["champions"] == ["Bo", "Cy"]


def test_a_late_arrival_plays_at_once_and_others_sit_out_in_turn(client):
    evening = Evening(client, 5, games=4)
    token = evening.arrive("Flo")
    assert evening.view(token)["waiting_as"] == ["Flo"]
    assert refused(evening.post("actions", {"type": "resign"}, token)) == (403, "seat_only")
    resting = []
    for _ in range(3):
        resting += evening.play()["evening"]["next"]["sitting_out"]
        assert evening.next_game().evening["waiting"] == resting[-1:]
        assert "Flo" in evening.names
    assert resting == ["Ed", "Di", "Cy"]
    assert evening.view(evening.keys["Ed"])["you"]["seats"] == [evening.names.index("Ed")]


def test_the_host_plans_the_next_game(client):
    evening = Evening(client, rules={"capture": "choice"})
    assert refused(evening.send(None, "plan_game", variant=False)) == (409, "wrong_phase")
    evening.play()
    evening.arrive("Di")
    for fields, code in [
        ({"chairs": ["Ada", "Bo", "Cy"]}, "bad_order"),
        ({"sitting_out": ["Zoe"]}, "not_present"),
        ({"leaving": "Di", "rules": {"discs": 5}}, "too_few_discs"),
        ({"rules": {"colour": "red"}}, "bad_rule"),
    ]:
        assert refused(evening.send(None, "plan_game", **fields)) == (422, code)
    plan = evening.act(None, "plan_game", sitting_out=["Ada"])["evening"]["next"]
    assert (plan["seats"], plan["variant_seats"]) == (["Bo", "Cy", "Di"], 3)
    evening.act(None, "plan_game", variant=False, chairs=["Di", "Bo", "Ada", "Cy"])
    view = evening.next_game().view()
    assert (evening.names, view["rules"]["capture"]) == (["Di", "Bo", "Ada", "Cy"], "turn")
    first = view["drawn"]
    assert evening.act(None, "place_red")["turn"]["seat"] == first % 2
    evening.act(None, "finish", white=2, black=0, hands=[0, 9, 0, 9], discs=50)
    assert evening.evening["games"][1]["points"] == [4, 0, 4, 0]
    assert evening.evening["next"]["rules"]["discs"] == 50
    evening.act(None, "plan_game", variant=True, rules={"red": "forgiving", "discs": 48})
    view = evening.next_game().view()
    assert (view["seats"], view["rules"]["red"], view["deal"]["hand"]) == (3, "forgiving", 14)


def test_someone_who_leaves_keeps_their_standing_and_can_come_back(client):
    evening = Evening(client, games=4)
    evening.play("Cy")
    evening.arrive("Di")
    evening.act(2, "leave")
    assert evening.arrive("cy") == evening.keys["cy"] is None  # The seat's own token still works.
    evening.act(None, "plan_game", leaving="Cy")
    evening.next_game().play("Di")
    assert refused(client.get(evening.path, headers=bearer(evening.keys["Cy"])))[1] == "bad_token"
    assert [(s["name"], s["present"]) for s in evening.evening["standings"][:2]] == [
        ("Di", True),
        ("Cy", False),
    ]
    assert refused(evening.post("evening/people", {"name": "C\u200by"})) == (409, "name_taken")
    assert refused(evening.post("evening/people", {"name": "di"})) == (409, "name_taken")
    evening.arrive("CY")
    assert evening.points == {"Di": 6, "CY": 6, "Ada": 4, "Bo": 0}
    for name in ("Ada", "Bo"):
        evening.act(None, "plan_game", leaving=name)
    assert refused(evening.send(None, "plan_game", leaving="Di")) == (409, "too_few_present")


def test_a_standing_follows_its_player_through_changes_to_the_seats(client):
    evening = Evening(client)
    evening.play("Cy", "Bo")
    evening.arrive("Di")
    evening.next_game()
    assert refused(evening.send(None, "rename", seat=0, name="cy")) == (409, "name_taken")
    evening.act(None, "rename", seat=1, name="Bob")
    evening.act(None, "reorder", order=[2, 1, 0])
    assert evening.evening["chairs"] == ["Di", "Bob", "Cy", "Ada"]
    evening.act(None, "unseat", seat=2)
    assert evening.post("seats", {"name": "Cy"}).status_code == 201
    assert (evening.evening["chairs"], evening.evening["waiting"]) == (["Di", "Bob", "Cy"], [])
    assert evening.points == {"Cy": 4, "Bob": 2, "Di": 2, "Ada": 0}
    assert [player["wins"] for player in evening.view()["players"]] == [0, 0, 1]


def test_an_arrival_is_safe_to_repeat_outlasts_an_undo_and_has_a_limit(client):
    evening = Evening(client)
    evening.bet().act(None, "place_red")
    tokens = [evening.arrive("Di", id="a long and random id") for _ in range(2)]
    evening.act(None, "undo")
    assert [evening.view(token)["waiting_as"] for token in tokens] == [["Di"], ["Di"]]
    bot = {"name": "Tesla", "bot": "steady"}
    assert refused(evening.post("evening/people", bot, evening.host)) == (409, "wrong_mode")
    for number in range(8):
        evening.arrive(f"Guest {number}")
    assert refused(evening.post("evening/people", {"name": "Zoe"})) == (409, "evening_full")


@pytest.mark.parametrize("plan", [{"sitting_out": ["Ada"]}, {"leaving": "Ada"}])
def test_a_host_who_does_not_play_goes_on_hosting(client, plan):
    evening = Evening(client)
    evening.act(None, "hand_over", seat=0)
    creator, evening.host = evening.host, evening.keys["Ada"]
    evening.play()
    evening.arrive("Di")
    evening.act(None, "plan_game", **plan)
    evening.next_game().play()
    assert "Ada" not in evening.names
    assert evening.next_game().view(evening.host)["you"]["host"]
    assert not evening.view(creator).get("you", {}).get("host")


def test_an_evening_on_the_screen_with_bots(client):
    evening = Evening(client, 2, mode="digital")
    evening.act(evening.view()["drawn"], "choose_colour", colour="white")
    evening.act(None, "start")
    first = evening.act(0, "resign")["drawn"]
    assert evening.next_game().view()["drawn"] == 1 - first
    bot = {"name": "Tesla", "bot": "novice"}
    assert refused(evening.post("evening/people", bot, evening.keys["Bo"])) == (403, "host_only")
    evening.arrive(**bot, token=evening.host)
    evening.act(1 - first, "choose_colour", colour="white")
    evening.act(None, "start")
    evening.act(0, "resign")
    assert [p["bot"] for p in evening.next_game().view()["players"]] == [None, None, "novice"]
    assert evening.points == {"Bo": 8, "Tesla": 4, "Ada": 0}


def test_it_shows_no_bet_of_the_game_in_play(client):
    views = []
    for colour in ("white", "black"):
        with running() as own:
            evening = Evening(own)
            evening.play()
            token = evening.arrive("Di")
            evening.act(None, "plan_game", sitting_out=["Di"])
            evening.next_game()
            for seat in range(3):
                evening.act(seat, "bet", colour=colour, number=5)
            view = evening.view(token)
            view["code"] = view["created"] = view["evening"]["games"][0]["code"] = None
            views.append((view, own.get(f"{evening.path}/evening/sheet").content))
    assert views[0] == views[1]


def test_it_survives_a_restart_and_the_deletion_of_an_earlier_game(tmp_path):
    url = f"sqlite:///{tmp_path}/games.db"
    with running(url) as client:
        evening = Evening(client)
        evening.play("Bo")
        first = evening.path
        evening.next_game().play("Bo")
        evening.arrive("Di")
        before = evening.act(None, "plan_game", sitting_out=["Ada"])["evening"]
        assert client.delete(first, headers=bearer(evening.host)).status_code == 204
    with running(url) as client:
        assert evening.on(client).evening == before
        assert evening.correct([0, 1, 2], game=1).status_code == 200
        assert evening.next_game().play("Di", "Cy")["evening"]["champions"] == ["Ada", "Di"]


@pytest.mark.parametrize(
    ("language", "separator", "half"), [("en", ",", "3.5"), ("fr", ";", "3,5")]
)
def test_the_sheet_keeps_names_as_text(client, language, separator, half):
    evening = Evening(client, 5)
    evening.act(None, "rename", seat=0, name='=1+1;"x",y')
    evening.arrive("007")
    evening.bet().act(None, "finish", white=0, black=0, hands=[1, 1, 2, 3, 4], eliminated=[4])
    sheet = client.get(f"{evening.path}/evening/sheet?language={language}")
    rows = list(csv.reader(io.StringIO(sheet.content.decode("utf-8-sig")), delimiter=separator))
    assert len(rows[0]) == 8
    assert rows[1] == ["1", '\'=1+1;"x",y', half, "1", "1", half, "1", "-2"]
    assert rows[4] == ["3", "'007", "2", "0", "0", "2", "", ""]
    assert rows[6] == ["6", "Ed", "0", "0", "1", "0", "5", ""]
