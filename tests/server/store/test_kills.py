"""The server is killed at random moments while scripts and bots play."""

import importlib.util
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random
from threading import Event

import httpx
import pytest
from support.forked_server import ForkedServer
from support.project import ROOT
from support.rooms import Table

TABLES = 3


def example_player():
    spec = importlib.util.spec_from_file_location("player", ROOT / "examples/play_over_http.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.choose


def patiently(request):
    deadline = time.monotonic() + 120
    while True:
        try:
            return request()
        except httpx.TransportError:
            assert time.monotonic() < deadline
            time.sleep(0.05)


def play(table, seed):
    """Two scripted seats and a bot. Returns each acknowledged id, and the record's ids."""
    choose, random, acknowledged, version = example_player(), Random(seed), [], 0
    for number in count():
        view = patiently(table.view)
        assert view["version"] >= version, "the game went back"
        version = view["version"]
        if view["phase"] == "over":
            break
        if (seat := view["turn"]["seat"]) == 2:
            time.sleep(0.02)
            continue
        action = {**choose(view, random), "id": number}
        answer = patiently(lambda a=action, s=seat: table.post("actions", a, table.tokens[s]))
        assert answer.status_code == 200, answer.text
        acknowledged.append(number)
        version = answer.json()["version"]
    log = patiently(lambda: table.client.get(f"{table.path}/record")).json()["log"]
    return acknowledged, [entry["action"]["id"] for entry in log if "id" in entry["action"]]


@pytest.mark.parametrize("kills", [3, pytest.param(12, marks=pytest.mark.full)])
def test_no_acknowledged_action_is_lost_or_doubled_and_every_game_finishes(database_url, kills):
    random, enough = Random(kills), Event()
    with (
        ForkedServer("--db", database_url, "--seed", 1) as server,
        server.client() as client,
        ThreadPoolExecutor(TABLES) as threads,
    ):
        options = {"rules": {"discs": 24, "tries": 3}}
        waiting = [Table(client, **options).seat(people=2).start() for _ in range(TABLES + kills)]

        def keep_playing():
            games = []
            while waiting and not enough.is_set():
                games.append(play(waiting.pop(), len(waiting)))
            return games

        players = [threads.submit(keep_playing) for _ in range(TABLES)]
        try:
            for _ in range(kills):
                time.sleep(random.uniform(0.05, 0.7))
                for player in players:
                    assert not player.done(), f"play had stopped: {player.result()}"
                server.kill()
                server.start()
        finally:
            enough.set()
        games = [game for player in players for game in player.result()]
    assert len(games) >= TABLES
    for acknowledged, recorded in games:
        assert recorded == acknowledged != []
