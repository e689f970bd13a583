"""Which discs a room is played with."""

from dataclasses import asdict

import pytest
from support.apps import running
from support.rooms import Table
from support.solo import Solo

from polarity.physics.disc_set import DiscSet
from polarity.physics.named_sets import CLASSIC, THIN

ROUTES = {"rooms": {"players": 3}, "practice": {}, "sandboxes": {}}


def set_given(client, route, **body):
    created = client.post(f"/api/{route}", json=(ROUTES[route] | body) or None)
    return client.get(f"/api/rooms/{created.json()['code']}").json()["set"]


@pytest.mark.parametrize("route", ROUTES)
def test_a_room_has_the_set_that_it_asks_for_and_otherwise_the_classic_one(client, route):
    assert set_given(client, route) == asdict(CLASSIC)
    assert set_given(client, route, set="thin") == asdict(THIN)
    assert set_given(client, route, set={"mass": 10}) == asdict(DiscSet(mass=10))


@pytest.mark.parametrize("route", ROUTES)
def test_a_server_with_a_set_of_its_own_uses_that(route):
    with running(disc_set=CLASSIC) as client:
        assert set_given(client, route, set="thin") == asdict(CLASSIC)


@pytest.mark.parametrize("asked", ["examples/soft-magnets.json", {"circle": 150}, {"mass": 0}, 3])
def test_a_path_or_an_unplayable_set_is_refused(client, asked):
    assert client.post("/api/rooms", json={"players": 3, "set": asked}).status_code == 422


def test_a_tutorial_has_the_set_that_it_asks_for_if_the_lessons_can_be_laid(client):
    assert tutorials_set(client) == asdict(CLASSIC)
    assert tutorials_set(client, set="thin") == asdict(THIN)
    assert client.post("/api/tutorials", json={"set": {"remanence": 0.02}}).status_code == 422


@pytest.mark.parametrize(
    ("own", "taught"), [(DiscSet(mass=10), DiscSet(mass=10)), (DiscSet(remanence=0.02), THIN)]
)
def test_a_servers_own_set_is_taught_if_a_set_is_asked_for_and_it_suits(own, taught):
    with running(disc_set=own) as client:
        assert tutorials_set(client) == asdict(CLASSIC)
        assert tutorials_set(client, set="thin") == asdict(taught)


def test_the_view_says_how_the_set_is_handled_once_play_begins(client):
    table = Table(client).seat()
    assert table.view()["handling"] is None
    assert sizes_that_hold(table.start().view()) == [1, 2]


def test_a_sandbox_is_handled_as_the_set_of_its_scene(client):
    sandbox = Solo(client, "sandboxes")
    scene = sandbox.call("GET")["scene"]
    sandbox.call("PUT", "/scene", json=scene | {"set": "thin"})
    assert 5 in sizes_that_hold(sandbox.view())
    sandbox.call("POST", "/undo")
    assert sizes_that_hold(sandbox.view()) == [1, 2]


def sizes_that_hold(view):
    return [support["size"] for support in view["handling"]["supports"]]


def tutorials_set(client, **body):
    created = client.post("/api/tutorials", json=body or None)
    return client.get(f"/api/rooms/{created.json()['code']}").json()["set"]
