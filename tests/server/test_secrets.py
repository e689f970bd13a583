"""No byte that anyone else receives depends on a player's bet."""

from contextlib import ExitStack
from datetime import datetime
from itertools import count

import pytest
from support.apps import running
from support.rooms import MISS, Table, bearer, lean_beside_a_base

from polarity.rooms import open_rooms
from polarity.rooms.operations import games
from polarity.server.store import store

OWNER = 1


class Eavesdropped(Table):
    """Keeps every byte sent to anyone but the owner, over HTTP and on sockets."""

    def listen(self, stack):
        self.heard, self._sockets = [], []
        self._others = [
            None,
            self.host,
            *(t for s, t in enumerate(self.tokens) if s != OWNER and t),
        ]
        for token in self._others:
            socket = stack.enter_context(
                self.client.websocket_connect(f"ws://localhost{self.path}/socket")
            )
            socket.send_json({"type": "hello", "tokens": [token] if token else []})
            socket.send_json({"type": "seen", "version": 10**6})
            self.heard.append(socket.receive_text())
            self._sockets.append(socket)

    def step(self, seat, type, /, **fields):
        token = self.host if seat is None else self.tokens[seat]
        answer = self.post("actions", {"type": type, **fields}, token)
        if seat != OWNER:
            self._keep(answer)
        return answer

    def ask_everyone(self, route):
        """Returns the statuses."""
        answers = [self.client.get(self.path + route, headers=bearer(t)) for t in self._others]
        for answer in answers:
            self._keep(answer)
        return [answer.status_code for answer in answers]

    def look_everywhere(self):
        for route in ("", "/record", "/sheet", "/review", "/review/1"):
            self.ask_everyone(route)
        self._keep(self.post("review/1/retry"))
        for socket in self._sockets:
            socket.send_text("{}")  # Its refusal marks the end of what was on the way.
            while '"error"' not in (message := socket.receive_text()):
                self.heard.append(message)
            self.heard += [message, socket.receive_text()]

    def _keep(self, answer):
        self.heard.append((answer.status_code, answer.headers.raw, answer.content))


class StoppedClock(datetime):
    @classmethod
    def now(cls, tz):
        return datetime(2026, 1, 1, tzinfo=tz)


def overheard(monkeypatch, script, bet, seed=1, **options):
    numbers = count()
    monkeypatch.setattr(games, "new_token", lambda: f"token{next(numbers)}")
    monkeypatch.setattr(open_rooms, "new_code", lambda: "BCDFGH")
    monkeypatch.setattr(store, "datetime", StoppedClock)
    with running(seed=seed) as client, ExitStack() as stack:
        table = Eavesdropped(client, **options).seat()
        table.listen(stack)
        table.step(OWNER, "bet", **bet)
        table.step(0, "bet", colour="white", number=4)
        table.step(None, "reorder", order=[0, 1, 2])
        table.look_everywhere()
        script(table)
        assert table.view()["phase"] != "over"
        return table.heard


def play_on(table):
    table.step(2, "bet", colour="white", number=4)
    table.look_everywhere()
    table.step(None, "start")
    for _ in range(4):
        view = table.view()
        table.step(view["turn"]["seat"], "play", **MISS)
        table.step((view["turn"]["seat"] + 1) % 3, "play", **MISS)
        table.step(view["turn"]["seat"], "play", path=[[40, *lean_beside_a_base(view).values()]])
        table.look_everywhere()
    table.step(OWNER, "resign")
    table.look_everywhere()


@pytest.mark.parametrize("other", [("black", 4), ("white", 6), ("black", 5)])
def test_changing_a_bet_changes_no_byte_that_anyone_else_receives(monkeypatch, other):
    bets = ({"colour": "white", "number": 4}, {"colour": other[0], "number": other[1]})
    first, second = (overheard(monkeypatch, play_on, bet) for bet in bets)
    assert len(first) > 200
    assert first == second


def ask_for_advice(table):
    """Everyone but the owner asks, in the owner's turn and in another's."""
    table.step(2, "bet", colour="white", number=4)
    table.step(None, "start")
    while (seat := table.view()["turn"]["seat"]) != OWNER:
        table.step(seat, "pass")
    assert table.ask_everyone("/advice").count(200) == 0
    table.step(OWNER, "pass")
    assert table.ask_everyone("/advice").count(200) == 1


def test_nor_does_it_change_the_advice_that_the_others_get(monkeypatch):
    monkeypatch.setattr("polarity.bots.players.master.MOST_REHEARSALS", 16)
    bets = ({"colour": "white", "number": 4}, {"colour": "black", "number": 6})
    first, second = (overheard(monkeypatch, ask_for_advice, bet) for bet in bets)
    assert first == second


def test_nothing_depends_on_the_seed_until_the_draw_is_announced(monkeypatch):
    bet = {"colour": "white", "number": 4}
    first, *others = (overheard(monkeypatch, lambda _: None, bet, seed) for seed in range(4))
    assert all(other == first for other in others)


def test_the_seed_is_in_nothing_but_the_record(client):
    table = Table(client).seat().start()
    seen = str([table.view(token) for token in (table.host, *table.tokens)])
    table.act(0, "resign")
    table.act(1, "resign")
    assert str(client.get(f"{table.path}/record").json()["setup"]["seed"]) not in seen
    assert "seed" not in seen


def keep_turns(table):
    table.step(2, "bet", colour="white", number=4)
    for action in ("place_red", "next", "undo", "leaned"):
        table.step(0, action)
        table.look_everywhere()
    table.step(0, "fault", faults=["red"])
    table.step(None, "finish", white=1, black=9, hands=[0, 5, 3])
    table.look_everywhere()


def test_the_same_holds_in_a_companion_room(monkeypatch):
    bets = ({"colour": "white", "number": 4}, {"colour": "black", "number": 6})
    first, second = (overheard(monkeypatch, keep_turns, bet, mode="companion") for bet in bets)
    assert first == second
