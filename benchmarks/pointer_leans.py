"""How often a scripted pointer leans through the page, at each difficulty, early and late.

It is a script, and says nothing of how people play. It judges room by eye, errs at each press and
release, and uses only what the difficulty gives: the safe places, the gauge, or the hum's pitch.
A bot plays every other duty, and the middle of each game.

    PYTHONPATH=tests python benchmarks/pointer_leans.py [TRIES]
"""

import json
import math
import sys
from collections import Counter
from random import Random
from typing import Any

import httpx
from playwright.sync_api import Browser, sync_playwright
from support.browser import PHONE, launch, open_page
from support.browser_player import Player, beside, lean_sites, room_at, spot_of, stride_for
from support.browser_screen import Screen
from support.rooms import Table
from support.server import PLAIN_HTTP, Server

from polarity.bots.motions import towards
from polarity.bots.roster import built_in
from polarity.rooms.messages import RoomView

Json = dict[str, Any]
Site = tuple[Json, tuple[float, float]]

DIFFICULTIES = {"every help": {}, "gauge alone": {"aids": False}, "by feel": {"by_feel": True}}
TRIES = 12  # for each difficulty, early and late
EARLY_TURNS, LATE_HANDS = 12, 15  # the first turns of a game; discs left in all hands
POINTER_ERROR = 3  # px, the standard deviation along each axis
EYE_ERROR = 6  # mm, in judging the room at a place
EAR_ERROR = 1  # semitones, in remembering the pitch at which a disc floats
SILENT = 196  # Hz
FLOATING = 10.5  # semitones above that: the pitch at which a disc leans on any support

LISTEN = f"""() => {{
    const glide = AudioParam.prototype.setTargetAtTime;
    AudioParam.prototype.setTargetAtTime = function (value, ...rest) {{
        if (value >= {SILENT}) window.pitch = value;
        return glide.call(this, value, ...rest);
    }};
}}"""


class Pointer:
    def __init__(self, browser: Browser, url: str, table: Table, random: Random) -> None:
        link = f"{url}/#/room/{table.code}/seats/{'.'.join(table.tokens)}"
        self.screen = Screen(open_page(browser, link, [], **PHONE), url, touch=True)
        self.screen.page.evaluate(LISTEN)
        self._player, self._table, self._random = Player(self.screen), table, random

    def try_a_lean(self) -> str:
        view = self.screen.shown()
        support, spot = self._site(view)
        self.screen.tap([at + self._slip() for at in self.screen.pixel_of(*spot)])
        self._player.bring_in()
        self._player.wait_until_down()
        remembered = self._random.gauss(FLOATING, EAR_ERROR)
        for _ in range(20):
            if view["by_feel"]:
                pitch = self.screen.page.evaluate(f"window.pitch ?? {SILENT}")
                short = remembered - 12 * math.log2(pitch / SILENT)
                stride = min(80, 10 + 12 * short) if short > 0.25 else 0
            else:
                stride = stride_for(self._player.gauge(), view["set"]["diameter"])
            slipped = stride + self._slip() + self._slip()
            if not stride or not self._player.slide_nearer(support, spot, slipped):
                break
        is_hopeless = self._player.gauge().get("reading") == "none"
        self.screen.end_gesture("hand.lift_away" if is_hopeless else "hand.let_go")
        return str(self.screen.after(view)["last"]["verdict"])

    def _site(self, view: Json) -> Site:
        sites: list[Site] = [site for site in lean_sites(view) if beside(view, site[0])]
        sites = self._safe_places(view) or sites or lean_sites(view)
        return max(
            sites, key=lambda s: room_at(view, s[1], s[0]) + self._random.gauss(0, EYE_ERROR)
        )

    def _safe_places(self, view: Json) -> list[Site]:
        """The green bands that the aids draw on the mat."""
        if not view["aids"]:
            return []
        bands = self._table.client.get(f"{self._table.path}/aids/leans").json()["spots"]
        return [
            (piece, towards((band["x"], band["y"]), band["bearing"], band["farthest"]))
            for band in bands
            for piece in view["board"]
            if math.dist(spot_of(piece), (band["x"], band["y"])) < 1
        ]

    def _slip(self) -> float:
        return self._random.gauss(0, POINTER_ERROR)


def let_a_bot_play(table: Table, seat: int, random: Random) -> None:
    view = RoomView.model_validate(table.view(table.tokens[seat]))
    action = built_in("steady").act(view, seat, random).model_dump(mode="json", exclude_none=True)
    table.act(seat, action.pop("type"), **action)


def stage_of(view: Json) -> str | None:
    if view["turn"]["duty"] != "lean":
        return None
    if view["turn"]["number"] <= EARLY_TURNS:
        return "early"
    return "late" if sum(player["hand"] for player in view["players"]) <= LATE_HANDS else None


def measure(browser: Browser, client: httpx.Client, settings: Json, tries: int) -> Json:
    found: dict[str, Counter[str]] = {"early": Counter(), "late": Counter()}
    random, url = Random(0), str(client.base_url).rstrip("/")

    def is_done() -> bool:
        return all(verdicts.total() == tries for verdicts in found.values())

    while not is_done():
        table, pointer = Table(client, set="thin", **settings).seat().start(), None
        while (view := table.view())["turn"] and not is_done():
            stage = stage_of(view)
            if stage and found[stage].total() < tries:
                pointer = pointer or Pointer(browser, url, table, random)
                found[stage][pointer.try_a_lean()] += 1
                continue
            # A page that is left open would show every one of the bot's moves.
            if pointer:
                pointer.screen.close()
            pointer = None
            let_a_bot_play(table, view["turn"]["seat"], random)
        if pointer:
            pointer.screen.close()
    return found


def main(tries: int = TRIES) -> None:
    with (
        Server("--seed", 1) as server,
        httpx.Client(base_url=server.url, **PLAIN_HTTP) as client,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for name, settings in DIFFICULTIES.items():
            print(json.dumps({name: measure(browser, client, settings, tries)}), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
