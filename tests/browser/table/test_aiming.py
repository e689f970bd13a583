"""How forgiving the hand is to an imprecise pointer, and that it never plays for the player."""

import math
import random
from collections import Counter

import pytest
from playwright.sync_api import expect
from support.browser_player import PIXELS_ACROSS, Player, around, beside, pieces, room_at, spot_of
from support.browser_screen import Screen
from support.rooms import Table

ERROR = 3  # px, the standard deviation along each axis, at every press and release
AT_ONCE = 4  # tables: a hand moves in real time, so they take their turns side by side
TRIES_A_GAME = 4  # each at a base of its own
TOO_FAR = 2.2  # times the drag that floats a disc: well over its support
OPEN = 75  # mm to any other piece


class ShakyScreen(Screen):
    chance = None

    def tap(self, pixel):
        super().tap(self._off(pixel))

    def drag(self, start, end):
        super().drag(self._off(start), self._off(end))

    def _off(self, pixel):
        return [self.chance.gauss(at, ERROR) for at in pixel] if self.chance else pixel


def enter_new_game(screen, client):
    """Each game has a seed of its own, and so its own tremor."""
    table = Table(client, set="thin").seat(tremor=1.0).start()
    screen.page.evaluate("location.hash = '#/'")
    expect(screen.page.locator(".room")).to_have_count(0)
    link = f"#/room/{table.code}/seats/{'.'.join(table.tokens)}"
    screen.page.evaluate("(link) => { location.hash = link; }", link)
    return table.view()


def any_open_side(view, chance):
    bases = pieces(view, "base", view["turn"]["colour"])
    bases = [base for base in bases if room_at(view, spot_of(base), base) > OPEN]
    lean_sites = [
        (base, spot) for base in bases for spot in around(spot_of(base), beside(view, base))
    ]
    return chance.choice([(base, at) for base, at in lean_sites if room_at(view, at, base) > OPEN])


def drag_that_floats(screen, client):
    """In pixels, found once with the gauge, as a player would learn it."""
    player, view = Player(screen), enter_new_game(screen, client)
    base, spot = any_open_side(view, random.Random(0))
    player.bring_in_beside(spot)
    pixels = 0
    while player.gauge()["level"] < 0.48:
        assert player.slide_nearer(base, spot, 10)
        pixels += 10
    screen.end_gesture("hand.lift_away")
    screen.listeners.clear()
    screen.sent_listeners.clear()
    return pixels


def blind_tries(screens, client, pixels, count):
    """Tap beside a base, drag by `pixels` and let go, with no look at the gauge."""
    results, views = Counter(), {}
    for number in range(count // len(screens)):
        for screen in screens:
            if number % TRIES_A_GAME == 0 or views[screen]["last"]["faults"]:
                views[screen] = enter_new_game(screen, client)
            base, spot = any_open_side(views[screen], screen.chance)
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


@pytest.fixture
def shaky_players(open_screen, client):
    """Gives a function that makes tries whose drag is a `share` of the one that floats the disc."""

    def gather(count, *, phone):
        screens = [open_screen(phone=phone, kind=ShakyScreen) for _ in range(count)]
        pixels = drag_that_floats(screens[0], client)
        for seed, screen in enumerate(screens):
            screen.chance = random.Random(seed)
        return lambda share, tries: blind_tries(screens, client, share * pixels, tries)

    return gather


def test_the_length_of_a_drag_decides_whether_a_disc_falls_leans_or_snaps(shaky_players):
    """How often the right length leans is for the next test to measure."""
    tries = shaky_players(1, phone=True)
    assert tries(0.4, 1) == {"flat": 1}
    assert any(tries(1, 1)["leaned"] for _ in range(3))
    assert tries(TOO_FAR, 1) == {"snapped": 1}


@pytest.mark.full
@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_an_imprecise_pointer_leans_at_least_80_times_in_100(shaky_players, phone):
    tries = shaky_players(AT_ONCE, phone=phone)
    results = tries(1, 100)
    print(dict(results))
    assert results.total() == 100
    assert results["leaned"] >= 80
    assert tries(TOO_FAR, 8) == {"snapped": 8}
    assert tries(0.4, 8) == {"flat": 8}
