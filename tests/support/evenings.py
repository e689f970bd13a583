"""An evening with a real set, driven over HTTP."""

from support.rooms import Table, bearer


class Evening(Table):
    """Always at its latest game. Tokens are by name, as the seats change."""

    def __init__(self, client, players=3, games=3, mode="companion", edition="original", **options):
        evening = {"games": games, "edition": edition}
        super().__init__(client, players, mode=mode, evening=evening, **options)
        self.seat()
        self.keys = dict(zip(self.names, self.tokens, strict=True))

    @property
    def names(self):
        return [player["name"] for player in self.view()["players"]]

    @property
    def evening(self):
        return self.view()["evening"]

    @property
    def points(self):
        return {each["name"]: each["points"] for each in self.evening["standings"]}

    def play(self, *order):
        """To the end of a game of 3 or 5 that these names finish in order: only hands count."""
        self.bet()
        order = [*order, *(name for name in self.names if name not in order)]
        hands = [order.index(name) for name in self.names]
        return self.act(None, "finish", white=0, black=0, hands=hands)

    def arrive(self, name, token=None, **options):
        answer = self.post("evening/people", {"name": name, **options}, token)
        assert answer.status_code == 201, answer.text
        self.keys[name] = answer.json()["token"] or self.keys.get(name)
        return self.keys[name]

    def next_game(self, token=None):
        answer = self.post("rematch", token=token or self.host)
        assert answer.status_code == 201, answer.text
        self.code = answer.json()["code"]
        self.path = f"/api/rooms/{self.code}"
        self.tokens = [self.keys.get(name) for name in self.names]
        return self

    def correct(self, hands, *, at=None, token=None, **fields):
        body = {"white": 0, "black": 0, "hands": hands, **fields}
        path = f"/api/rooms/{at or self.code}/correction"
        return self.client.post(path, json=body, headers=bearer(token or self.host))
