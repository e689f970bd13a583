"""A person at the table, who looks at the mat and the gauge and plays through a Screen."""

import math

from playwright.sync_api import expect

BESIDE = 48  # mm from a support's centre, where a leaner would stand
TOO_NEAR = 28  # mm between centres
STILL_FRAMES = 3  # of the server's, for the disc to follow the last aim

# Measured after a frame is drawn, as the camera only moves then.
PIXELS_ACROSS = """async (canvas, [a, b]) => {
    await new Promise(requestAnimationFrame);
    return canvas.project(...a).x - canvas.project(...b).x;
}"""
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


def lean_sites(view):
    """Supports of the turn's colour, each with a spot beside it: bases and open sides first."""
    colour = view["turn"]["colour"]
    found = [
        (support, spot)
        for support in pieces(view, "base", colour) + pieces(view, "tower", colour)
        for spot in around(spot_of(support), BESIDE)
        if math.hypot(*spot) < 215
    ]
    return sorted(
        found, key=lambda b: 40 * (b[0]["kind"] == "tower") - room_at(view, b[1], ignoring=b[0])
    )


def stride_for(cushion):
    """In pixels, the next drag towards the support: none once the disc floats."""
    return 70 if cushion < 0.45 else 30 if cushion < 0.7 else 16 if cushion <= 0.85 else 0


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
        if self.screen.control("hand.bring_in").is_visible():
            self.screen.press("hand.bring_in")
        self.wait_until_down()

    def wait_until_down(self):
        self._hold_until(lambda feel: feel["height"] < 2)
        self._hold_still()

    def slide_nearer(self, support, spot, pixels):
        """Drag the way the support lies on the screen, or with negative pixels away from it."""
        if self._feel:
            canvas = self._page.locator("canvas")
            way = canvas.evaluate(PIXELS_ACROSS, [spot_of(support), list(spot)])
            self.screen.drag_by(pixels * math.copysign(1, way), 0)
        return self._hold_still()

    def lean(self, view):
        support, spot = lean_sites(view)[0]
        self.bring_in_beside(spot)
        return self.finish_lean(view, support, spot)

    def finish_lean(self, view, support, spot):
        """Close in until the gauge says that the disc floats, and let go."""
        for _ in range(12):
            cushion = self._page.evaluate("document.querySelector('meter')?.value ?? 1")
            stride = stride_for(cushion)
            if not stride or not self.slide_nearer(support, spot, stride):
                break
        self.screen.end_gesture("hand.let_go")
        return self.screen.after(view)

    def snap(self, view):
        """Let go much too near a base."""
        support, spot = lean_sites(view)[0]
        self.bring_in_beside(spot)
        for _ in range(5):
            to_go = math.dist(self.held_at, spot_of(support)) - TOO_NEAR
            if to_go < 1 or not self.slide_nearer(support, spot, min(190, max(8, 8 * to_go))):
                break
        self.screen.end_gesture("hand.let_go")
        return self.screen.after(view)

    def convert(self, view):
        leaner = max(pieces(view, "leaner"), key=lambda p: room_at(view, spot_of(p), ignoring=p))
        self.screen.tap_mat(*leaner["stacks"][0]["centre"])
        expect(self._page.locator(".dock[data-grip=convert]")).to_be_visible()
        self._hold_until(lambda feel: feel["height"] < 60)
        for stride in (130, *[20] * 8):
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

    def play(self, view, *, converting=False):
        """One sensible try at whatever the turn calls for."""
        duty = view["turn"]["duty"]
        if duty == "lift":
            return self.lift(view)
        if duty != "lean":
            return self.set_down(view)
        support, spot = lean_sites(view)[0]
        cramped = support["kind"] == "tower" or room_at(view, spot, support) < 55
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
