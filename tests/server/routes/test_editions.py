"""A preset over HTTP: in rooms, evenings, the calculator and the workshop."""

import pytest
from support.command import run
from support.evenings import Evening
from support.rooms import Table, refused

from polarity.formats.record import game_of, read_record
from polarity.rules import editions

STARTS = {"start_2": 1, "start_3": 7, "price_6": 6}
TALLY = {
    "white": 11,
    "black": 9,
    "players": [
        {"name": "Philippe", "hand": 0, "bet": {"colour": "white", "number": 4}},
        {"name": "Isabelle", "hand": 5, "bet": {"colour": "black", "number": 6}},
        {"name": "Claude", "hand": 3, "bet": {"colour": "white", "number": 5}},
    ],
}


def scores_in(answer):
    return [player["score"] for player in answer["result"]["players"]]


def finished(table):
    return table.seat().bet().act(None, "finish", white=11, black=9, hands=[0, 5, 3])


@pytest.mark.parametrize("mode", ["digital", "companion"])
def test_a_room_plays_the_original_unless_told_otherwise(client, mode):
    assert Table(client, mode=mode).view()["edition"] == "original"
    view = Table(client, mode=mode, rules={"preset": "clean"}).view()
    assert (view["edition"], view["rules"]["played"]) == ("clean", "return")


def test_the_host_changes_edition_and_it_follows_the_seats(client):
    table = Table(client, rules={"preset": "clean", "tries": 4})
    assert table.act(None, "configure", rules={"preset": "balanced"})["edition"] == "balanced"
    assert table.act(None, "configure", players=5)["edition"] == "balanced"
    assert refused(table.send(None, "configure", rules={"preset": "best"}))[1] == "bad_rule"
    view = table.act(None, "configure", rules={"preset": "original"})
    assert [r["name"] for r in view["house_rules"] if r["value"] != r["default"]] == ["tries"]


def test_tuning_an_edition_again_changes_no_old_score(client, monkeypatch, tmp_path):
    table = Table(client, mode="companion")
    table.act(None, "configure", rules={"preset": "balanced"})
    scores = scores_in(finished(table))
    record = client.get(f"{table.path}/record").content
    assert b"preset" not in record
    monkeypatch.setattr(editions, "changes_of", lambda *_: {"price_4": 20, "price_6": 60})
    (tmp_path / "game.json").write_bytes(record)
    result = game_of(read_record(tmp_path / "game.json")).result
    assert [player.score for player in result.players] == scores


def test_an_evening_keeps_its_edition_as_the_table_grows(client):
    evening = Evening(client)
    evening.play()
    evening.act(None, "plan_game", rules={"preset": "balanced"})
    for name in ("Dan", "Eve"):
        evening.arrive(name)
    view = evening.next_game().view()
    assert (view["seats"], view["edition"]) == (5, "balanced")


def test_the_view_says_when_the_last_round_is_being_played(client):
    table = Table(client, mode="companion", rules={"last_round": "finish", "discs": 9})
    table.seat().bet().act(None, "track", level="faults")
    views = [table.act(None, "place_red")]
    while views[-1]["turn"]:
        views.append(table.act(None, "leaned"))
    assert [view["last_round"] for view in views] == [False, True, True, False]


def base_game(evening):
    evening.act(None, "finish", white=0, black=0, hands=[0, 1])


@pytest.mark.parametrize("edition", editions.EDITIONS)
def test_an_evening_that_begins_with_the_base_game_goes_on_to_its_edition(client, edition):
    evening = Evening(client, 2, edition=edition, rules={"tries": 4})
    base_game(evening)
    base_game(evening.next_game())
    evening.act(None, "plan_game", rules={"tries": 5})
    evening.arrive("Zoe")
    view = evening.next_game().view()
    assert (view["seats"], view["edition"], view["rules"]["tries"]) == (3, edition, 5)


@pytest.mark.parametrize("planned", [None, {"preset": "original"}])
def test_the_variant_comes_back_after_a_base_game_unless_the_host_changes_it(client, planned):
    evening = Evening(client, rules={"preset": "clean", "price_6": 9})
    rules = evening.play()["rules"]
    evening.act(None, "plan_game", leaving=evening.names[-1])
    base_game(evening.next_game())
    evening.arrive("Zoe")
    evening.act(None, "plan_game", rules=planned)
    view = evening.next_game().view()
    assert view["edition"] == "original" if planned else view["rules"] == rules


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_companion_gives_starting_points_and_its_sheet_keeps_them(
    client, language, tmp_path, capsys
):
    table = Table(client, mode="companion", rules=STARTS)
    view = finished(table)
    starts = [(0, 1, 7)[(seat - view["drawn"]) % 3] for seat in range(3)]
    expected = [score + start for score, start in zip((62, 54, 60 - 6), starts, strict=True)]
    assert scores_in(view) == expected
    title, header, *rows = client.get(f"{table.path}/sheet?language={language}").text.splitlines()
    (tmp_path / "sorted.csv").write_text("\n".join([title, header, *rows[::-1]]), "utf-8")
    scored = run(capsys, "score", tmp_path / "sorted.csv", "--json")
    assert [player["score"] for player in scored.json()["players"]] == expected[::-1]
    assert scored.stderr == ""


def test_the_calculator_asks_who_began_if_it_matters(client):
    def post(**more):
        return client.post("/api/score", json=TALLY | more)

    assert scores_in(post(rules={"preset": "clean"}).json()) == [62, 44, 58]
    assert refused(post(rules=STARTS))[1] == "bad_count_first"
    assert refused(post(rules=STARTS, first=3))[1] == "no_such_seat"
    assert scores_in(post(rules=STARTS, first=2).json()) == [63, 45, 58]


def test_the_workshop_sets_the_rules_chosen_beside_the_original(client):
    def post(players=3, **rules):
        return client.post("/api/workshop", json={"players": players, "rules": rules})

    answer = post(preset="clean", price_5=60, price_6=60, start_3=20, tries=3).json()
    chosen, original = answer["chosen"], answer["original"]
    assert (chosen["played_under"], chosen["unseen"]) == ("clean", ["tries"])
    assert (original["played_under"], original["unseen"]) == ("original", [])
    assert chosen["bets"][0]["share"]["value"] > 0.9 > original["bets"][0]["share"]["value"]
    assert [bet["worth_making"] for bet in chosen["bets"]] == [True, False, False]
    assert chosen["positions"][2]["value"] > original["positions"][2]["value"]
    assert refused(post(4))[1] == "bad_players"
    assert refused(post(price_6=61))[1] == "bad_rule"
