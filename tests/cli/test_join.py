"""A user's bot in a room of a real server, which runs in a thread of the test."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from types import SimpleNamespace

import httpx
import pytest
from support.apps import listening
from support.command import run
from support.own_bots import QUITTER, own_folder, save  # noqa: F401
from support.rooms import Table, bearer
from support.server import PLAIN_HTTP, Server, free_port

import polarity
from polarity.cli import room_client
from polarity.cli.room_client import Link, RoomClient
from polarity.cli.seated_bot import SeatedBot, room_to_play_in
from polarity.game.view import View
from polarity.rooms.audience import Audience


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture(scope="module")
def http():
    with listening() as url, httpx.Client(base_url=url, **PLAIN_HTTP) as client:
        yield client


def link_to(table, *tokens):
    return Link(str(table.client.base_url).rstrip("/"), table.code, tokens)


def with_one_free_seat(http):
    table = Table(http, rules={"discs": 12})
    for name in ("Mine", "South"):
        table.post("seats", {"name": name, "bot": "novice"}, table.host)
    return table


def seated(table, seat, act):
    """Its bot is this function, called in the test's own process."""
    worker = SimpleNamespace(call=lambda _job, _name, view, seat, _seed: (act(view, seat), None))
    room = RoomClient(table.client, link_to(table, table.tokens[seat]))
    room.view()  # As the command does. Only a server that has answered once is waited for.
    return SeatedBot(room, "mine:Mine", 1, worker)


MINE = """
class Mine(Quitter):
    def act(self, view, seat, random):
        self.has_bet = getattr(self, "has_bet", False) or not view.players[seat].has_bet
        if view.turn:
            assert [bool(player.bet) for player in view.players] == [False, False, True]
            {}
        return super().act(view, seat, random)
"""


def test_a_bot_fails_is_repaired_and_finishes_its_game_in_the_same_seat(http, capsys, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    table = with_one_free_seat(http)
    save("mine.py", QUITTER + MINE.format("assert self.has_bet; return polarity.Approve()"))
    failed = run(capsys, "join", link_to(table), "--bot", "mine.py:Mine", "--tremor", 0.5)
    *_, kept, error = failed.stderr.splitlines()
    assert "the bot mine.py:Mine in seat 2 chose approve, and was refused" in error
    assert (failed.status, error.endswith("mine.py, line 20)")) == (2, True)

    repaired = "print('thinking'); return polarity.bot('novice').act(view, seat, random)"
    save("mine.py", QUITTER + MINE.format(repaired))
    secret = kept.split()[-1]
    result = run(capsys, "join", secret, "--bot", "mine.py:Mine", "--json").json()
    view = table.view()
    assert result == view["result"] | {"end": view["ending"], "seat": 2}
    assert [view["players"][2][key] for key in ("name", "tremor")] == ["Mine 2", 0.5]
    log = json.loads(http.get(f"{table.path}/record").content)["log"]
    assert "play" in [entry["action"]["type"] for entry in log if entry.get("seat") == 2]

    rematch = table.post("rematch", token=table.host).json()["code"]
    assert room_to_play_in(http, Link.read(secret)).link.code == rematch


def test_it_follows_its_seat_is_shown_as_present_and_drops_a_move_made_too_late(http):
    table, seen = Table(http).seat(), []

    def act(view, seat):
        seen.append((type(view), seat, http.get(f"{table.path}/presence").json()["seats"]))
        if len(seen) == 1:
            table.act(None, "reorder", order=[1, 2, 0])
        return polarity.PlaceBet(colour="black", number=3 + len(seen))

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(seated(table, 0, act).play)
        try:
            table.wait_for(lambda view: view["players"][2]["has_bet"] or playing.done())
            assert table.view(table.tokens[0])["players"][2]["bet"]["number"] == 5
        finally:
            table.act(None, "unseat", seat=2)
        assert playing.exception().code in ("unseated", "bad_token")
    assert seen == [(View, 0, [0]), (View, 2, [2])]


@pytest.mark.full
def test_it_outlasts_a_restart_of_the_server_and_stops_when_the_room_is_deleted():
    with (
        ThreadPoolExecutor() as pool,
        Server() as server,
        server.client() as http,
    ):
        table = Table(http)
        table.tokens = [table.post("seats", {"name": "Mine"}).json()["token"]]

        def is_present(_):
            return http.get(f"{table.path}/presence").json()["seats"] == [0]

        playing = pool.submit(seated(table, 0, None).play)
        table.wait_for(is_present)
        server.kill()
        server.start()
        table.wait_for(lambda view: is_present(view) or playing.done())
        http.delete(table.path, headers=bearer(table.host))
        assert playing.exception().code == "no_such_room"


@pytest.mark.parametrize(("present", "waiting_for"), [({0}, [0]), ({0, 2}, [2])])
def test_it_leaves_a_lost_seat_to_the_people_present(http, monkeypatch, present, waiting_for):
    table = Table(http).seat()  # A member's number is the length of the log when they joined.
    monkeypatch.setattr(Audience, "silence_of", lambda _, member: 100 * (member not in present))
    assert table.post("seats/1/request").status_code == 201
    bot = seated(table, 0, None)
    bot._let_people_decide(bot.room.view())
    [request] = http.get(f"{table.path}/presence").json()["seat_requests"]
    assert request["waiting_for"] == waiting_for


def test_a_request_whose_answer_was_lost_is_sent_again_and_counts_once(http, monkeypatch):
    monkeypatch.setattr(room_client, "RETRY_AFTER", 0)
    table, losses = Table(http), iter([False, True, False])

    def request(*arguments, **options):
        answer = http.request(*arguments, **options)
        if next(losses):
            raise httpx.ReadError("lost")
        return answer

    room = RoomClient(SimpleNamespace(request=request), link_to(table))
    room.view()
    room.take_seat("Mine", 1)
    assert [player["name"] for player in table.view()["players"]] == ["Mine"]
    assert table.view(room.link.tokens[0])["you"]["seats"] == [0]


@pytest.mark.parametrize(
    ("typed", "server", "tokens"),
    [
        (" http://localhost:8452/#/room/abc-def ", "http://localhost:8452", ()),
        ("localhost:8452#/room/ABCDEF/", "http://localhost:8452", ()),
        ("https://localhost/games/api/rooms/ABCDEF", "https://localhost/games", ()),
        ("http://[::1]:80/#/room/ABCDEF/seats/a-b.c_d", "http://[::1]:80", ("a-b", "c_d")),
    ],
)
def test_a_link_is_read_as_people_paste_it(typed, server, tokens):
    link = Link.read(typed)
    assert link == Link(server, "ABCDEF", tokens) == Link.read(str(link))


def test_what_cannot_be_joined_is_named(http, capsys, monkeypatch):
    monkeypatch.setattr(httpx, "Client", lambda: nullcontext(http))
    full = Table(http).seat()
    server = link_to(full).server
    for link, named in {
        full.code: "whole link",
        f"127.0.0.1:{free_port()}/#/room/ABCDEF": "cannot reach http://127.0.0.1",
        "http://127.0.0.1:port/#/room/ABCDEF": "cannot reach",
        f"{server}/#/room/ABCDEF": "no room",
        link_to(Table(http, mode="companion")): "real set",
        link_to(full, "wrong"): "does not belong",
        link_to(full, full.host): "holds 0 seats",
        link_to(full, *full.tokens): "holds 3 seats",
    }.items():
        assert named in run(capsys, "join", link, "--bot", "novice").refusal()


def test_a_bot_that_cannot_be_loaded_takes_no_seat(http, capsys):
    table = Table(http)
    assert "no file" in run(capsys, "join", link_to(table), "--bot", "absent.py:Bot").refusal()
    assert table.view()["players"] == []
