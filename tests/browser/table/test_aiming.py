"""How forgiving the hand is to an imprecise pointer, and that it never plays for the player."""

import math
import random
from collections import Counter

import httpx
import pytest
from playwright.sync_api import expect
from support.browser_player import BESIDE, PIXELS_ACROSS, Player, around, pieces, room_at, spot_of
from support.browser_screen import Screen

pytestmark = pytest.mark.full

ERROR = 3  # px, the standard deviation along each axis, at every press and release
AT_ONCE = 4  # tables: a hand moves in real time, so they take their turns side by side
TRIES_A_GAME = 4  # each at a base of its own
OPEN = 75  # mm to any other piece


class ShakyScreen(Screen):
    chance = None

    def tap(self, pixel):
        super().tap(self._off(pixel))

    def drag(self, start, end):
        super().drag(self._off(start), self._off(end))

    def _off(self, pixel):
        return [self.chance.gauss(at, ERROR) for at in pixel] if self.chance else pixel


def enter_new_game(screen, url):
    """Each game has a seed of its own, and so its own tremor."""
    with httpx.Client(base_url=f"{url}/api", trust_env=False, timeout=60) as http:

        def post(path, token="", **body):
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            return http.post(path, json=body, headers=headers).raise_for_status().json()

        room = post("/rooms", players=3)
        path = f"/rooms/{room['code']}"
        tokens = [post(f"{path}/seats", name=name, tremor=1.0)["token"] for name in "ABC"]
        for token in tokens:
            post(f"{path}/actions", token, type="bet", colour="white", number=4)
        view = post(f"{path}/actions", room["token"], type="start")
    screen.page.evaluate("location.hash = '#/'")
    expect(screen.page.locator(".room")).to_have_count(0)
    link = f"#/room/{room['code']}/seats/{'.'.join(tokens)}"
    screen.page.evaluate("(link) => { location.hash = link; }", link)
    return view


def any_open_berth(view, chance):
    bases = pieces(view, "base", view["turn"]["colour"])
    bases = [base for base in bases if room_at(view, spot_of(base), base) > OPEN]
    lean_sites = [(base, spot) for base in bases for spot in around(spot_of(base), BESIDE)]
    return chance.choice([(base, at) for base, at in lean_sites if room_at(view, at, base) > OPEN])


def drag_that_floats(screen, url):
    """In pixels, found once with the gauge, as a player would learn it."""
    player, view = Player(screen), enter_new_game(screen, url)
    base, spot = any_open_berth(view, random.Random(0))
    player.bring_in_beside(spot)
    pixels = 0
    while screen.page.locator("meter").evaluate("(meter) => meter.value") < 0.93:
        assert player.slide_nearer(base, spot, 10)
        pixels += 10
    screen.end_gesture("hand.lift_away")
    screen.listeners.clear()
    return pixels


def blind_tries(screens, url, pixels, count):
    """Tap beside a base, drag by `pixels` and let go, with no look at the gauge."""
    results, views = Counter(), {}
    for number in range(count // len(screens)):
        for screen in screens:
            if number % TRIES_A_GAME == 0 or views[screen]["last"]["faults"]:
                views[screen] = enter_new_game(screen, url)
            base, spot = any_open_berth(views[screen], screen.chance)
            screen.tap_mat(*spot)
            canvas = screen.page.locator("canvas[data-shot=close]")
            way = canvas.evaluate(PIXELS_ACROSS, [spot_of(base), list(spot)])
            screen.drag_by(math.copysign(pixels, way), 0)
            screen.end_gesture("hand.let_go")
        for screen in screens:
            views[screen] = screen.after(views[screen])
            last = views[screen]["last"]
            snapped = {"touched", "snapped"} & set(last["faults"])
            results["snapped" if snapped else last["miss"] or last["verdict"]] += 1
    return results


@pytest.fixture(params=[False, True], ids=["desktop", "phone"])
def tries(request, open_screen, server):
    """Makes tries whose drag is a `share` of the one that floats the disc."""
    screens = [open_screen(phone=request.param, kind=ShakyScreen) for _ in range(AT_ONCE)]
    pixels = drag_that_floats(screens[0], server.url)
    for seed, screen in enumerate(screens):
        screen.chance = random.Random(seed)
    return lambda share, count: blind_tries(screens, server.url, share * pixels, count)


def test_an_imprecise_pointer_leans_at_least_80_times_in_100(tries):
    results = tries(1, 100)
    print(dict(results))
    assert results.total() == 100
    assert results["leaned"] >= 80


def test_too_near_snaps_and_too_far_falls(tries):
    assert tries(1.6, 8) == {"snapped": 8}
    assert tries(0.4, 8) == {"flat": 8}
