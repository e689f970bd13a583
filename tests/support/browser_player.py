"""A person at the table, who looks at the mat and the gauge and plays through a Screen."""

import math

from playwright.sync_api import expect

REACH_A_PIXEL, PRESS_A_PIXEL = 0.11, 0.16  # mm, as in web/src/table/steering.ts
TURN_A_PIXEL = 0.14  # degrees
IN_THE_STRIPES = 0.75  # of the gauge's length
STILL_FRAMES = 3  # of the server's, for the disc to follow the last aim

# Measured after a frame is drawn, as the camera only moves then.
PIXELS_ACROSS = """async (canvas, [a, b]) => {
    await new Promise(requestAnimationFrame);
    return canvas.project(...a).x - canvas.project(...b).x;
}"""
GAUGE = """() => ({
    level: document.querySelector("meter")?.value,
    reading: document.querySelector(".gauge")?.dataset.reading,
})"""
STEERABLE_A_FRAME_LATER = """async () => {
    await new Promise((resolve) => setTimeout(resolve, 40));
    return document.querySelector(".hand-controls:enabled") !== null;
}"""


def spot_of(piece):
    return piece["stacks"][0]["centre"][:2]


def pieces(view, kind, colour=None):
    return [p for p in view["board"] if p["kind"] == kind and colour in (None, p["colour"])]


def around(centre, radius, count=24):
    angles = (2 * math.pi * step / count for step in range(count))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


def room_at(view, spot, ignoring=None):
    """In mm, to the nearest piece. The red disc counts as nearer."""
    return min(
        math.dist(spot, stack["centre"][:2]) - 20 * (piece["kind"] == "red")
        for piece in view["board"]
        if piece is not ignoring
        for stack in piece["stacks"]
    )


def beside(view, support):
    """In mm from a support's centre, where a leaner would stand. None if it holds none."""
    size = len(support["stacks"][0]["discs"])
    starts = (each for each in view["handling"]["supports"] if each["size"] == size)
    return next(((each["nearest"] + each["farthest"]) / 2 for each in starts), None)


def lean_sites(view):
    """Supports of the turn's colour, each with a spot beside it: bases and open sides first."""
    colour = view["turn"]["colour"]
    found = [
        (support, spot)
        for support in pieces(view, "base", colour) + pieces(view, "tower", colour)
        for spot in around(spot_of(support), beside(view, support) or 2 * view["set"]["diameter"])
        if math.hypot(*spot) < 215
    ]

    def drawback(site):
        support, spot = site
        return 20 * (support["kind"] == "tower") - room_at(view, spot, ignoring=support)

    return sorted(found, key=lambda site: (beside(view, site[0]) is None, drawback(site)))


def stride_for(gauge, diameter):
    """In pixels, the next drag towards the support: none in the middle of the green, or with none.

    The gauge is a diameter long, and its band lies in the middle.
    """
    if gauge.get("reading") in (None, "none"):
        return 0
    pixels = (0.5 - gauge["level"]) * diameter / REACH_A_PIXEL
    if gauge["reading"] == "leans" and abs(pixels) < 16:
        return 0
    return math.copysign(min(100, max(8, abs(pixels))), pixels)


class Player:
    def __init__(self, screen, still_frames=STILL_FRAMES):
        """`still_frames` is how long to wait after the page's last aim to trust the gauge."""
        self._still_frames = still_frames
        self.screen, self._page = screen, screen.page
        self.events = []
        """What the socket has said of each try, anybody's."""
        self._frames = self._frames_since_aim = self._last_aim = 0
        self._feel = self.held_at = None
        screen.listeners.append(self._hear)
        screen.sent_listeners.append(self._overhear)

    def bring_in_beside(self, spot):
        self.screen.tap_mat(*spot)
        expect(self._page.locator(".dock[data-grip=lean]")).to_be_visible()
        self.bring_in()
        self.wait_until_down()

    def bring_in(self):
        """If the fingers have not come in by themselves."""
        expect(self._page.locator(".dock[data-grip]")).to_be_visible()
        if self.screen.control("hand.bring_in").is_visible():
            self.screen.press("hand.bring_in")

    def gauge(self):
        return self._page.evaluate(GAUGE)

    def wait_until_down(self):
        self._hold_until(lambda feel: feel["height"] < 2)
        self._hold_still()

    def wait_for_the_band(self, most_frames):
        """On a crowded mat, the gauge may show none until it has searched again from the mat."""
        last = self._frames + most_frames
        self._hold_until(lambda feel: self._frames > last or (feel["gauge"] or {}).get("band"))
        self._hold_still()

    def slide_nearer(self, support, spot, pixels):
        """Drag the way the support lies on the screen, or with negative pixels away from it."""
        if self._feel:
            canvas = self._page.locator("canvas")
            way = canvas.evaluate(PIXELS_ACROSS, [spot_of(support), list(spot)])
            self.screen.drag_by(pixels * math.copysign(1, way), 0)
        return self._hold_still()

    def go_round(self, support, spot):
        """Until the disc is on the line from its support to `spot`."""
        canvas, (x, y) = self._page.locator("canvas"), spot_of(support)
        bearing = canvas.evaluate("(canvas) => canvas.aiming().grip.bearing")
        turn = (math.degrees(math.atan2(spot[1] - y, spot[0] - x)) - bearing + 180) % 360 - 180
        way = math.copysign(1, canvas.evaluate(PIXELS_ACROSS, [[x, y], list(spot)]))
        self.screen.drag_by(0, way * turn / TURN_A_PIXEL)
        return self._hold_still()

    def lean(self, view):
        support, spot = lean_sites(view)[0]
        self.bring_in_beside(spot)
        return self.finish_lean(view, support, spot)

    def finish_lean(self, view, support, spot):
        """Close in until the gauge says that the disc floats, and let go."""
        for _ in range(12):
            stride = stride_for(self.gauge(), view["set"]["diameter"])
            if not stride or not self.slide_nearer(support, spot, stride):
                break
        self.screen.end_gesture("hand.let_go")
        return self.screen.after(view)

    def snap(self, view):
        """As the tutorial says: through the green, well into the stripes, and let go."""
        support, spot = lean_sites(view)[0]
        self.bring_in_beside(spot)
        for _ in range(8):
            to_go = (IN_THE_STRIPES - (self.gauge().get("level") or 0)) * view["set"]["diameter"]
            if to_go < 1 or not self.slide_nearer(support, spot, min(140, to_go / REACH_A_PIXEL)):
                break
        self.screen.end_gesture("hand.let_go")
        return self.screen.after(view)

    def convert(self, view):
        leaner = max(pieces(view, "leaner"), key=lambda p: room_at(view, spot_of(p), ignoring=p))
        self.screen.tap_mat(*leaner["stacks"][0]["centre"])
        return self.finish_conversion(view)

    def finish_conversion(self, view, stride=24):
        """Come down until something happens, which ends the gesture."""
        expect(self._page.locator(".dock[data-grip=convert]")).to_be_visible()
        highest = float(self._page.locator(".hand-controls input").get_attribute("max"))
        self._hold_until(lambda feel: feel["height"] < highest + 2)
        for _ in range(math.ceil(highest / PRESS_A_PIXEL / stride)):
            self.screen.drag_by(0, stride)
            if not self._hold_still():
                break
        self.screen.end_gesture("hand.lift_away")
        return self.screen.after(view)

    def lift(self, view):
        self.screen.tap_mat(*pieces(view, "group")[0]["stacks"][0]["centre"])
        return self.screen.after(view)

    def set_down(self, view, spot=None, colour=None):
        spots = [spot for radius in (90, 150, 200) for spot in around((0, 0), radius)]
        self.screen.tap_mat(*(spot or max(spots, key=lambda spot: room_at(view, spot))))
        if colour:
            self.screen.press(f"colour_title.{colour}", "radio")
        self.screen.press("hand.set_down")
        return self.screen.after(view)

    def pass_turn(self, view):
        self.screen.press("moves.title")
        self.screen.press("moves.pass.label")
        return self.screen.after(view)

    def play(self, view, *, converting=False):
        """One sensible try at whatever the turn calls for."""
        duty = view["turn"]["duty"]
        if duty == "lift":
            return self.lift(view)
        if duty != "lean":
            return self.set_down(view)
        support, spot = lean_sites(view)[0]
        room = room_at(view, spot, support) / view["set"]["diameter"]
        cramped = beside(view, support) is None or room < 1.9
        if (converting or cramped) and pieces(view, "leaner"):
            return self.convert(view)
        return self.lean(view)

    def _hear(self, message):
        if message["type"] == "presence":
            return
        self._feel = message.get("feel")
        self._frames += 1
        self._frames_since_aim += message.get("aim_number") == self._last_aim
        for stack in message["frame"]["stacks"] if self._feel else ():
            if stack["discs"] == self._feel["discs"]:
                self.held_at = stack["centre"][:2]
        if event := message.get("view", {}).get("last"):
            self.events.append(event)

    def _overhear(self, message):
        if message["type"] in ("begin", "aim"):
            self._last_aim, self._frames_since_aim = message.get("number", 0), 0

    def _hold_until(self, arrived):
        """Returns False if a fault ended the gesture first."""
        start = self._frames
        while not (self._feel and arrived(self._feel)):
            if self._frames > start and not self._feel:
                return False
            if not self._page.evaluate(STEERABLE_A_FRAME_LATER):
                return False
        return True

    def _hold_still(self):
        """Until the page has stopped steering, and the server has followed it all the way."""
        # Let the page take in the last move first: only frames from then on count.
        if not self._page.evaluate(STEERABLE_A_FRAME_LATER):
            return False
        self._frames_since_aim = 0
        return self._hold_until(lambda _: self._frames_since_aim >= self._still_frames)
