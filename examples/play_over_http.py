"""Play a whole game over HTTP, against two bots: python examples/play_over_http.py URL [DISCS]"""

import json
import math
import random
import sys
import time
from typing import Any
from urllib.request import Request, urlopen


def call(url: str, body: dict[str, Any] | None = None, token: str | None = None) -> Any:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, headers)) as answer:
        return json.load(answer)


def choose(view: Any, chance: random.Random) -> dict[str, Any]:
    turn = view["turn"]
    if turn["duty"] == "lift":
        group = next(piece for piece in view["board"] if piece["kind"] == "group")
        return {"type": "lift", "disc": group["stacks"][0]["discs"][0]}
    angle = chance.uniform(0, math.tau)
    if turn["duty"] == "lean":
        # Stand the disc 35 mm from a support's centre, tilted 35°, its raised edge towards it.
        own = [p for p in view["board"] if p["colour"] == turn["colour"] and p["kind"] != "leaner"]
        x, y, _ = chance.choice(own)["stacks"][0]["centre"]
        distance, tilt = 35, 35
    else:
        x, y, distance, tilt = 0, 0, 215, 0
    spot = [x + distance * math.cos(angle), y + distance * math.sin(angle)]
    heading = math.degrees(angle) - 180
    return {"type": "play", "path": [[20, *spot, 40, tilt, heading], [25, *spot, 0, tilt, heading]]}


def play(server: str, discs: int) -> Any:
    created = call(f"{server}/api/rooms", {"players": 3, "rules": {"discs": discs}})
    room = f"{server}/api/rooms/{created['code']}"
    me = call(f"{room}/seats", {"name": "Script"})
    for name in ("North", "South"):
        call(f"{room}/seats", {"name": name, "bot": "steady"}, created["token"])
    view = call(f"{room}/actions", {"type": "bet", "colour": "white", "number": 4}, me["token"])
    chance = random.Random(0)
    while view["phase"] != "over":
        may = view["players"][me["seat"]]["may"]
        if "approve" in may:
            view = call(f"{room}/actions", {"type": "approve"}, me["token"])
        elif "play" in may or "lift" in may:
            view = call(f"{room}/actions", choose(view, chance), me["token"])
        else:
            time.sleep(0.05)
            view = call(room, token=me["token"])
    return view["result"]


if __name__ == "__main__":
    print(json.dumps(play(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 52), indent=2))
