"""A room driven over HTTP, as a script would."""

import time

from support.games import NAMES

MISS = {"path": [[5, 0, 200, 80, 0, 0]], "release": False}


class Table:
    def __init__(self, client, players=3, **options):
        self.client = client
        created = client.post("/api/rooms", json={"players": players, **options})
        assert created.status_code == 201, created.text
        self.code, self.host = created.json()["code"], created.json()["token"]
        self.path = f"/api/rooms/{self.code}"
        self.players, self.tokens = players, []

    def on(self, client):
        """The same room, by way of another server."""
        self.client = client
        return self

    def post(self, route, body=None, token=None):
        return self.client.post(f"{self.path}/{route}", json=body, headers=bearer(token))

    def view(self, token=None):
        return self.client.get(self.path, headers=bearer(token)).json()

    def seat(self, people=None, **options):
        """People in the first seats, and bots in the rest."""
        for seat, name in enumerate(NAMES[: self.players]):
            bot = {"bot": "steady"} if people is not None and seat >= people else {}
            taken = self.post("seats", {"name": name, **bot, **options}, self.host if bot else None)
            assert taken.status_code == 201, taken.text
            self.tokens.append(taken.json()["token"])
        return self

    def send(self, seat, type, /, **fields):
        token = self.host if seat is None else self.tokens[seat]
        return self.post("actions", {"type": type, **fields}, token)

    def act(self, seat, type, /, **fields):
        answer = self.send(seat, type, **fields)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def bet(self):
        for seat, token in enumerate(self.tokens):
            if token:
                self.act(seat, "bet", colour="white", number=4 + seat % 3)
        return self

    def start(self):
        self.bet().wait_for(lambda view: view["phase"] == "bases")
        self.act(None, "start")
        return self

    def wait_for(self, condition, seconds=120):
        deadline = time.monotonic() + seconds
        while not condition(view := self.view()):
            assert time.monotonic() < deadline, view
            time.sleep(0.02)
        return view


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def refused(answer):
    """The status and code of a refusal, once it is known to have the right shape."""
    [(key, error)] = answer.json().items()
    assert (key, sorted(error)) == ("error", ["code", "message"])
    assert 400 <= answer.status_code < 500
    return answer.status_code, error["code"]


def lean_beside_a_base(view, pivot=45):
    """The aim, as x, y, height, tilt and heading, for a lean on the first base that will do."""
    colour = view["turn"]["colour"]
    base = next(p for p in view["board"] if (p["kind"], p["colour"]) == ("base", colour))
    x, y, _ = base["stacks"][0]["centre"]
    return {"x": x, "y": y + pivot - 9.7, "height": 0, "tilt": 35, "heading": 270}
