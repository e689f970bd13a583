"""Which discs a room is played with."""

from dataclasses import asdict

import pytest
from support.apps import running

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
