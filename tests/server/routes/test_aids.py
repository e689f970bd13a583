import pytest
from support.rooms import Table, bearer, refused

from polarity.rooms.operations import aids

ROUTES = ("aids/field", "aids/leans", "aids/risks", "hint", "advice")


def get(table, route, token=None):
    return table.client.get(f"{table.path}/{route}", headers=bearer(token))


def playing(client, **options):
    table = Table(client, **options).seat(tremor=0).start()
    return table, table.view()["turn"]["seat"]


@pytest.mark.parametrize("route", ROUTES)
def test_aids_are_refused_where_they_are_off(client, route):
    table, seat = playing(client, aids=False)
    assert refused(get(table, route, table.tokens[seat])) == (409, "aids_off")
    real = Table(client, mode="companion").seat().bet()
    assert refused(get(real, route, real.tokens[0])) == (409, "wrong_mode")


def test_an_empty_mat_has_empty_overlays(client):
    table = Table(client)
    answers = [get(table, route).json() for route in ROUTES[:3]]
    assert [answers[0]["lines"], answers[1]["spots"], answers[2]["leaners"]] == [[], [], []]


def test_overlays_stop_at_the_work_limit(client, monkeypatch):
    table, _ = playing(client)
    monkeypatch.setattr("polarity.physics.budget.MOST_WORK", 1000)
    assert get(table, "aids/leans").json()["spots"] == []
    monkeypatch.setattr("polarity.physics.budget.MOST_WORK", 0)
    assert get(table, "aids/risks").json()["leaners"] == []


def test_a_hint_can_be_played_and_the_overlays_follow(client, monkeypatch):
    # The expert may find better than a lean.
    monkeypatch.setattr("polarity.bots.roster.HINT_BOT", "steady")
    table, seat = playing(client)
    view, before = table.view(), [get(table, route).json() for route in ROUTES[:3]]
    bases = [p for p in view["board"] if p["colour"] == view["turn"]["colour"]]
    supports = {(spot["x"], spot["y"]) for spot in before[1]["spots"]}
    assert supports == {tuple(base["stacks"][0]["centre"][:2]) for base in bases}

    hint = get(table, "hint", table.tokens[seat]).json()
    assert table.view() == view
    after = table.act(seat, hint["action"].pop("type"), **hint["action"])
    assert (hint["kind"], after["last"]["verdict"]) == ("lean", "leaned")

    [leaner] = get(table, "aids/risks").json()["leaners"]
    assert leaner["stack"]["centre"] == pytest.approx(hint["stacks"][0]["centre"], abs=3)
    assert leaner["stack"]["axis"] == pytest.approx(hint["stacks"][0]["axis"], abs=0.2)
    assert 0 < leaner["reserve"] < 1
    assert len(get(table, "aids/field").json()["lines"]) > len(before[0]["lines"])


def test_a_hint_is_for_the_seat_whose_turn_it_is_and_is_worked_out_once(client, monkeypatch):
    asked, think = [], aids.hint_for
    monkeypatch.setattr(aids, "hint_for", lambda *args: asked.append(1) or think(*args))
    table, seat = playing(client)
    assert get(table, "hint", table.tokens[seat]).json() == (
        get(table, "hint", table.tokens[seat]).json()
    )
    assert len(asked) == 1
    assert refused(get(table, "hint")) == (401, "no_token")
    assert refused(get(table, "hint", table.host)) == (403, "seat_only")
    assert refused(get(table, "hint", table.tokens[seat - 1])) == (409, "not_your_turn")


def test_advice_is_for_the_seat_whose_turn_it_is_and_changes_nothing(client):
    table, seat = playing(client, rules={"discs": 12})
    view = table.view()
    advice = get(table, "advice", table.tokens[seat]).json()
    assert advice["version"] == view["version"]
    assert all(0 < move["chance"] < 1 and move["reason"]["times"] for move in advice["moves"])
    assert table.view() == view
    assert refused(get(table, "advice")) == (401, "no_token")
    assert refused(get(table, "advice", table.host)) == (403, "seat_only")
    assert refused(get(table, "advice", table.tokens[seat - 1])) == (409, "not_your_turn")
