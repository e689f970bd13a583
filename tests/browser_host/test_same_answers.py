"""The browser's host answers as the server does, to the letter."""

import gzip
import re
from random import Random
from types import SimpleNamespace

import pytest
from support.apps import running
from support.browser_host import tab
from support.evenings import Evening
from support.rooms import MISS, Table, bearer

from polarity.rooms import tokens
from polarity.routes.catalogue import ROUTES

AS_JSON = {"Content-Type": "application/json"}
MANY_KEYS = ",".join(f'"{key}":0' for key in range(1001))
BODIES = [b"", b"null", b"{}", b"[1]", b'{"type": 5, "players": "x"}', b'{"a":', b"\xff\xfe\xfd"]
BODIES += [f"{{{MANY_KEYS}}}".encode()]
QUERIES = ["?step=x&language=xx&players=&undoable=maybe", "?step=2&language=fr&players=5&discs=40"]
A_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")


@pytest.fixture
def compare(monkeypatch):
    """Runs a script on each host, with the same codes and tokens. Returns the statuses."""

    def transcript(host, script):
        random, noted = Random(0), []
        token = lambda size: random.randbytes(size).hex()  # noqa: E731
        monkeypatch.setattr(
            tokens, "secrets", SimpleNamespace(choice=random.choice, token_urlsafe=token)
        )

        def note(answer):
            answer.read()
            kind = answer.headers.get("Content-Type", "").partition(";")[0]
            text = A_TIME.sub("", answer.text)
            is_json = text and kind == "application/json"
            body = type(answer)(200, text=text).json() if is_json else text
            name = answer.headers.get("Content-Disposition")
            asked = answer.request
            noted.append((answer.status_code, asked.method, asked.url, text and kind, name, body))

        with host() as client:
            client.event_hooks["response"].append(note)
            script(client)
        return noted

    def run(script):
        on_the_server, in_the_browser = transcript(running, script), transcript(tab, script)
        pairs = zip(on_the_server, in_the_browser, strict=True)
        assert [(expected, got) for expected, got in pairs if got != expected] == []
        return {status for status, *_ in on_the_server}

    return run


def finished(client):
    table = Table(client, rules={"discs": 12}).seat().start()
    seat = table.view()["turn"]["seat"]
    table.act(seat, "play", **MISS)
    for loser in (0, 1):
        table.act(loser, "resign")
    return table


def test_every_route_refuses_alike(compare):
    def script(client):
        table = finished(client)
        for route in ROUTES:
            path = re.sub(r"\{(?!code)\w+\}", "1", route.path).format(code=table.code)
            for body in BODIES if route.method in ("POST", "PUT") else ():
                client.request(route.method, path, content=body, headers=AS_JSON)
            for query in QUERIES:
                client.request(route.method, path + query, headers=bearer(table.tokens[2]))
            client.request(route.method, path, headers=bearer("wrong"))
            client.request(route.method, path.replace("/1", "/one"))
            client.request("PATCH", path)
        for path in ("/api/nothing", "/api/rooms/BBBBBB", "/api/rooms/no%20code/hint"):
            client.get(path)
        for path in ("/api/rooms", "/api/records"):
            client.post(path, content=b" " * 1_000_001, headers=AS_JSON)

    assert compare(script) >= {200, 201, 400, 401, 403, 404, 405, 409, 413, 422}


def test_a_game_its_aids_and_its_files_are_the_same(compare):
    def script(client):
        table = Table(client, rules={"discs": 12}).seat().start()
        token = table.tokens[table.view()["turn"]["seat"]]
        for aid in ("aids/field", "aids/leans", "aids/risks", "hint"):
            hint = client.get(f"{table.path}/{aid}", headers=bearer(token)).json()
        table.post("actions", hint["action"], token)
        for loser in (0, 1):
            table.act(loser, "resign")
        for file in ("report", "replay", "replay/1/clip", "review", "presence", "record"):
            record = client.get(f"{table.path}/{file}").content
        reopened = client.post("/api/records", content=gzip.compress(record)).json()["code"]
        client.get(f"/api/rooms/{reopened.lower()}/replay")
        table.post("rematch", token=table.host)
        client.delete(table.path, headers=bearer(table.host))

    assert compare(script) == {200, 201, 204}


def test_an_evening_is_the_same(compare):
    def script(client):
        evening = Evening(client)
        evening.play("Bo")
        evening.arrive("Di")
        evening.next_game().correct([2, 1, 0], game=1)
        client.get(f"{evening.path}/evening/sheet?language=fr")

    assert compare(script) == {200, 201}


def test_the_tutorial_and_the_sandbox_are_the_same(compare):
    def script(client):
        for kind, step in (("tutorials", ""), ("sandboxes", "/clear")):
            made = client.post(f"/api/{kind}", json={"set": "thin"}).json()
            path, headers = f"/api/{kind}/{made['code']}{step}", bearer(made["token"])
            client.request("POST" if step else "GET", path, headers=headers)
        client.put(path.replace("clear", "scene?undoable=false"), content=b"{", headers=headers)

    assert compare(script) == {200, 201, 422}


def test_the_coach_and_the_puzzles_are_the_same(compare, monkeypatch):
    for budget in ("bots.players.master.MOST_REHEARSALS", "browser.host.MASTERS_REHEARSALS"):
        monkeypatch.setattr(f"polarity.{budget}", 4)  # A browser's search is shorter by design.

    def script(client):
        table = Table(client, rules={"discs": 12}).seat(tremor=0).start()
        seat = table.view()["turn"]["seat"]
        client.get(f"{table.path}/advice", headers=bearer(table.tokens[seat]))
        view = table.act(seat, "play", path=[[10, 0, 0, 20, 0, 0]])  # on the red disc
        table.act(view["turn"]["seat"], "resign")
        assert client.get(f"{table.path}/review/1").json()["turn"]
        table.post("review/1/retry")
        daily = client.get("/api/puzzles?day=1").json()["daily"]
        made = client.post("/api/puzzles", json={"id": daily}).json()
        client.post(f"/api/puzzles/{made['code']}/retry", headers=bearer(made["token"]))

    assert compare(script) == {200, 201}


@pytest.mark.parametrize(("played_on", "opened_on"), [(running, tab), (tab, running)])
def test_a_record_moves_from_one_host_to_the_other(played_on, opened_on):
    with played_on() as client:
        path = finished(client).path
        record, replay = (client.get(f"{path}/{file}") for file in ("record", "replay"))
    with opened_on() as client:
        code = client.post("/api/records", content=record.content).json()["code"]
        assert client.get(f"/api/rooms/{code}/replay").json() == replay.json()
        assert client.get(f"/api/rooms/{code}/record").content == record.content
