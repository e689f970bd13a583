"""A tutorial or a sandbox driven over HTTP, and gestures to play on it."""

from support.rooms import bearer

from polarity.bots import motions
from polarity.game.model.actions import Play
from polarity.physics.disc_set import DiscSet
from polarity.physics.stack import Stack

SET = DiscSet()


class Solo:
    def __init__(self, client, kind, **asked):
        created = client.post(f"/api/{kind}", json=asked or None)
        assert created.status_code == 201, created.text
        self.client, self.code, self.token = client, created.json()["code"], created.json()["token"]
        self.path, self.own_path = f"/api/rooms/{self.code}", f"/api/{kind}/{self.code}"

    def send(self, method, route="", **body):
        headers = bearer(self.token)
        return self.client.request(method, self.own_path + route, headers=headers, **body)

    def call(self, method, route="", **body):
        return _accepted(self.send(method, route, **body))

    def view(self):
        return _accepted(self.client.get(self.path, headers=bearer(self.token)))

    def act(self, action):
        return self.client.post(f"{self.path}/actions", json=action, headers=bearer(self.token))

    def play(self, play):
        return _accepted(self.act(play.model_dump()))

    def lift(self):
        disc = pieces(self.view(), "group")[0]["stacks"][0]["discs"][0]
        return _accepted(self.act({"type": "lift", "disc": disc}))


def _accepted(answer):
    assert answer.status_code == 200, answer.text
    return answer.json()


def pieces(view, kind, colour=None):
    return [p for p in view["board"] if p["kind"] == kind and colour in (None, p["colour"])]


def leaning(view, pivot=45, bearing=0):
    base = pieces(view, "base", view["turn"]["colour"])[0]
    return Play.of(motions.lean(SET, base["stacks"][0]["centre"][:2], bearing, pivot, 34))


def converting(view):
    leaner = Stack(**pieces(view, "leaner")[0]["stacks"][0])
    return Play.of(motions.convert(SET, leaner, True, 0.5))


def laying(x, y):
    return Play.of(motions.lay_flat(SET, (x, y)))
