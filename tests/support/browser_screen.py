"""The page as someone in front of it uses it: forms, buttons, and a pointer on the mat."""

import json
import re
import time
from pathlib import Path

import httpx
from playwright.sync_api import expect
from support.browser import PATIENCE
from support.browser_drawing import screenshot
from support.server import PLAIN_HTTP

LOCALES = Path(__file__).parents[2] / "web" / "src" / "locales"
RULE_FIELDS = {"discs": "setup.rules.discs", "tries": "setup.rules.tries"}

# Or a short while, as a view also changes with who is there.
NEXT_VERSION = """async (version) => {
    const shown = () => Number(document.querySelector(".room")?.dataset.version);
    for (let look = 0; look < 20 && shown() === version; look++)
        await new Promise((resolve) => setTimeout(resolve, 20));
}"""
NO_TAP_IS_PAUSED = "() => !document.querySelector('.hand-controls [aria-disabled=true]')"


def read_locale(language):
    """Every text of a language, by its dotted key."""

    def flatten(tree, prefix):
        for name, value in tree.items():
            if isinstance(value, dict):
                yield from flatten(value, f"{prefix}{name}.")
            else:
                yield prefix + name, value

    files = sorted((LOCALES / language).glob("*.json"))
    return dict(pair for file in files for pair in flatten(json.loads(file.read_bytes()), ""))


def fill_in(text, /, **values):
    def value_after(match):
        word, value = match[1] or "", str(values[match[2]])
        is_elided = word and re.match("[aeéiou]", value, re.IGNORECASE)
        return (word[:-2] + "\N{RIGHT SINGLE QUOTATION MARK}" if is_elided else word) + value

    return re.sub(r"(\b(?:de|que) )?{{(\w+)}}", value_after, text)


class Screen:
    def __init__(self, page, url, *, language="en", touch=False, transport=None):
        self.page, self._url = page, url
        self._texts = read_locale(language)
        self._fingers = page.context.new_cdp_session(page) if touch else None
        self.listeners = []
        """Whoever wants each message that the page's sockets receive."""
        self.sent_listeners = []
        """And each that they send."""
        page.on("websocket", self._listen_to)
        self._http = httpx.Client(transport=transport, **PLAIN_HTTP)

    def close(self):
        self._http.close()
        self.page.context.close()

    def screenshot(self, path=None, **options):
        """Unlike the page's own, it shows the 3D table."""
        return screenshot(self.page, path, **options)

    def text(self, key, **values):
        return fill_in(self._texts[key], **values)

    def control(self, key, role="button", **values):
        return self.page.get_by_role(role, name=self.text(key, **values), exact=True)

    def press(self, key, role="button", **values):
        self.activate(self.control(key, role, **values))

    def open_more(self):
        """From the home page, to the screen one step behind it."""
        self.activate(self.page.get_by_role("link", name=self._texts["home.more"], exact=True))

    def press_in_more(self, key):
        self.open_more()
        self.press(key, "link")

    def activate(self, control):
        # Playwright waits out the pause after a tap for a button, but not for a summary or a label.
        control = control.and_(self.page.locator(":not([aria-disabled=true])"))
        if self._fingers:
            control.tap()
        else:
            control.click()

    @property
    def code(self):
        return self.page.url.rpartition("/")[2]

    def view(self):
        """What any spectator may know."""
        return self._http.get(f"{self._url}/api/rooms/{self.code}").raise_for_status().json()

    def shown(self, wanted=lambda view: True):
        """Wait until the page shows the game as it stands, in a state that is `wanted`."""
        room, before = self.page.locator(".room"), None
        while True:
            version = int(room.get_attribute("data-version"))
            view = self.view()
            if view["version"] == version and wanted(view):
                return view
            if version != before:
                before, deadline = version, time.monotonic() + PATIENCE / 1000
            assert time.monotonic() < deadline, f"stuck at {view['phase']}, {view['turn']}"
            self.page.evaluate(NEXT_VERSION, version)

    def after(self, view):
        return self.shown(lambda now: now["version"] > view["version"])

    def fill_seats(self, names, **rules):
        """From the home screen. A name of None is a bot."""
        self.press_in_more("home.play")
        self.choose_players(len(names))
        for number, name in enumerate(names, 1):
            who = self.control("setup.who", "group", number=number)
            self.activate(who.get_by_label(self.text("setup.person" if name else "common.bot")))
            self.control("setup.name_of", "textbox", number=number).fill(name or "")
        self.set_rules(**rules)

    def choose_players(self, count):
        self.activate(self.page.get_by_role("radio", name=re.compile(f"^{count} ")))

    def set_rules(self, preset=None, **rules):
        page = self.page
        if preset:
            self.press(f"rules.editions.{preset}.name", "radio")
        if rules:
            self.activate(page.get_by_text(self.text("setup.house_rules")))
        for rule, value in rules.items():
            if rule in RULE_FIELDS:
                page.get_by_label(self.text(RULE_FIELDS[rule])).fill(str(value))
            else:
                page.get_by_label(self.text(f"setup.rules.{rule}.label")).select_option(value)

    def new_game(self, names, **rules):
        self.fill_seats(names, **rules)
        self.press("setup.start")
        expect(self.page.locator(".room")).to_be_visible()

    def skip_bots(self):
        for speed in ("normal", "fast"):
            self.press("play.pace.label", speed=self.text(f"play.pace.{speed}"))

    def bet(self, colour, number):
        self.press(f"colour_title.{colour}", "radio")
        self.activate(self.page.get_by_role("radio", name=re.compile(f"^{number} ")))
        self.press("bets.confirm")

    def start_with_people(self, names, **rules):
        """Through the bets and the bases of a game without bots, to its first turn."""
        self.new_game(names, **rules)
        for name in names:
            self.press("bets.i_am", name=name)
            self.bet("white", 4)
        self.press("bases.approve_all")
        return self.shown(lambda view: view["turn"])

    def resign(self, name):
        self.press("play.resign.title")
        self.press("play.resign.confirm", name=name)

    def reveal_bets(self, view):
        for seat, player in enumerate(view["players"]):
            expect(self.page.locator(".score-bet")).to_have_count(seat)
            self.press("score.reveal", name=player["name"])

    def download_record(self):
        with self.page.expect_download() as download:
            self.press("score.record", "link")
        return json.loads(Path(download.value.path()).read_bytes())

    def pixel_of(self, x, y, z=0):
        """Where a point of the mat is, once the camera is back and at rest."""
        canvas = self.page.locator("canvas[data-shot=wide][data-moving=false]")
        pixel = canvas.evaluate("(canvas, point) => canvas.project(...point)", [x, y, z])
        return pixel["x"], pixel["y"]

    def tap_mat(self, *point):
        self.tap(self.pixel_of(*point))

    def tap(self, pixel):
        if self._fingers:
            self.page.touchscreen.tap(*pixel)
        else:
            self.page.mouse.click(*pixel)

    def drag(self, start, end):
        middle = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        if self._fingers:
            for kind, (x, y) in (("touchStart", start), ("touchMove", middle), ("touchMove", end)):
                self._touch(kind, [{"x": x, "y": y}])
            self._touch("touchEnd", [])
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=2)
            self.page.mouse.up()

    def tap_while_touching(self, pixel, resting):
        """With a second finger, the first being at the pixel `resting`."""
        first, second = ({"x": x, "y": y, "id": n} for n, (x, y) in enumerate((resting, pixel)))
        self._touch("touchStart", [first])
        self._touch("touchStart", [first, second])
        self._touch("touchEnd", [])

    def drag_by(self, right, down):
        frame = self.page.locator(".frame").bounding_box()
        x, y = frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 3
        self.drag((x - right / 2, y - down / 2), (x + right / 2, y + down / 2))

    def end_gesture(self, key):
        """By the button's position, as a fault may take it away at any moment."""
        centre = """async (label) => {
            while (document.querySelector(".hand-controls [aria-disabled]"))
                await new Promise((resolve) => setTimeout(resolve, 20));
            const buttons = [...document.querySelectorAll(".hand-controls:enabled button")];
            const button = buttons.find((each) => each.textContent.startsWith(label));
            const box = button?.getBoundingClientRect();
            return box && [box.x + box.width / 2, box.y + box.height / 2];
        }"""
        self.page.wait_for_function(NO_TAP_IS_PAUSED)
        if pixel := self.page.evaluate(centre, self.text(key)):
            self.tap(pixel)

    def overhear(self, way, payload):
        for listener in self.sent_listeners if way == "sent" else self.listeners:
            listener(json.loads(payload))

    def _listen_to(self, socket):
        socket.on("framereceived", lambda payload: self.overhear("received", payload))
        socket.on("framesent", lambda payload: self.overhear("sent", payload))

    def _touch(self, kind, points):
        self._fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
