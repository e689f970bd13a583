"""The release's database opens whole, and its games go on."""

import pytest
from support.apps import running
from support.released import ROOMS, answered, assert_kept, copy_of_database
from support.rooms import MISS, bearer


@pytest.fixture
def url(tmp_path):
    return copy_of_database(tmp_path)


def call(client, room, route="", token=None, body=None):
    """`token` counts from the host's, which is 0."""
    code, tokens = ROOMS[room]["code"], ROOMS[room]["tokens"]
    answer = client.request(
        "GET" if body is None else "POST",
        f"/api/rooms/{code}{route}",
        json=body,
        headers=bearer(None if token is None else tokens[token]),
    )
    assert answer.is_success, answer.text
    return answer.json()


def test_every_room_answers_as_it_did_on_the_first_start_and_the_next(url):
    for _ in range(2):
        with running(url) as client:
            for room, questions in answered("rooms").items():
                for asked in questions:
                    now = call(client, room, asked["route"], asked["token"])
                    assert_kept(now, asked["answer"], place=room + asked["route"])


def test_the_games_go_on_and_what_follows_is_saved(url):
    with running(url) as client:
        call(client, "playing", "/actions", 2, {"type": "play", **MISS})
        call(client, "companion", "/actions", 1, {"type": "next"})
        call(client, "lobby", "/seats", None, {"name": "Newcomer"})
    with running(url) as client:
        assert call(client, "playing")["turn"]["tries_left"] == 8
        assert call(client, "companion")["turn"]["number"] == 3
        assert [each["name"] for each in call(client, "lobby")["players"]] == ["Maëlle", "Newcomer"]


def test_names_that_would_now_be_refused_go_into_a_rematch_and_a_record(url):
    with running(url) as client:
        rematch = call(client, "finished", "/rematch", 0, {})
        record = call(client, "finished", "/record")
        opened = client.post("/api/records", json=record).json()
        for room in (rematch, opened):
            players = client.get(f"/api/rooms/{room['code']}").json()["players"]
            assert [each["name"] for each in players] == ["Ada", "A\u200bda", "\u2800"]
