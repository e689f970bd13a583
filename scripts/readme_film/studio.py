"""The real page and the real physics, stepped together one frame at a time.

A browser without a graphics card draws too slowly to be filmed live. So its clock is stopped, and
this stands in for the server's socket.
"""

import io
import shutil
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Playwright, Route

import polarity.server
from polarity.analysis.set_trials import handling_of
from polarity.game.acting import record
from polarity.game.model.log import GameState
from polarity.game.referee.film import Frame
from polarity.game.view import view_of
from polarity.physics.gesture import FRAME
from polarity.rooms.audience import Audience, Watcher
from polarity.rooms.clock import SystemClock
from polarity.rooms.live_gesture import LiveGesture
from polarity.rooms.messages import Begin, Presence, RoomView, Steer, Update, You
from polarity.rooms.presence import presence_in
from polarity.rooms.seat_requests import SeatRequests
from polarity.rooms.tokens import Caller

PAGE = Path(polarity.server.__file__).parent / "page"
CODE = "README"
FRAME_MS = round(1000 * FRAME)
PATIENCE_MS = 180_000
SETTLING_FRAMES = 4

STAND_INS = """(presence) => {
    window.said = [];
    window.WebSocket = class {
        static OPEN = 1;
        readyState = 1;
        constructor() { window.socket = this; document.body.dataset.connected = ""; }
        send(message) {
            said.push(JSON.parse(message));
            if (said.at(-1).type === "ping") this.onmessage({ data: JSON.stringify(presence) });
        }
        close() {}
    };
    // Not told that it is drawn in software, the table draws at its best.
    const gl = WebGL2RenderingContext.prototype, find = gl.getExtension;
    gl.getExtension = function (name) { return /debug/.test(name) ? null : find.call(this, name); };
}"""
DRAW_ON_CUE = """() => {
    const waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.draw = () => waiting.splice(0).forEach((callback) => callback(performance.now()));
}"""
# In a picture this small, there is room for the mat and the words alone.
CLEAR_THE_SET = """(room) => {
    room.style.gridTemplate = '"frame" minmax(0, 1fr) "dock" 7.2rem / minmax(0, 1fr)';
    for (const part of room.querySelectorAll(".top-bar, .players, .aids")) part.remove();
    room.querySelector(".frame").style.opacity = 0;
}"""


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
    )


def _everyone_at(game: GameState) -> Presence:
    audience = Audience(clock := SystemClock())
    audience.add(Watcher(Caller(tuple(player.member for player in game.players))))
    return presence_in(game, audience, SeatRequests(audience, clock), revealed=0)


class Studio:
    def __init__(
        self, browser: Browser, game: GameState, window: tuple[int, int], scale: float = 1
    ) -> None:
        self.game = game
        self.pictures: list[Image.Image] = []
        self._gesture: LiveGesture | None = None
        self._steer: Begin | Steer
        self.first_heading = 0.0
        """With which the fingers last came in."""
        self.page = page = browser.new_page(
            viewport={"width": window[0], "height": window[1]}, device_scale_factor=scale
        )
        page.set_default_timeout(PATIENCE_MS)
        page.route("**/*", self._serve)
        page.add_init_script(f"({STAND_INS})({_everyone_at(game).model_dump_json()})")
        page.clock.install(time=0)
        page.goto(f"http://localhost/#/room/{CODE}")
        page.locator("body[data-connected]").wait_for()
        self._show(())
        page.locator("canvas[data-moving=false]").wait_for()
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3)
        page.evaluate(DRAW_ON_CUE)

    @property
    def is_holding(self) -> bool:
        return self._gesture is not None

    def clear_the_set(self) -> None:
        self.page.locator(".room").evaluate(CLEAR_THE_SET)
        self.roll(SETTLING_FRAMES)
        self.pictures.clear()

    def roll(self, frames: int = 1) -> None:
        for _ in range(frames):
            self._step_fingers()
            self.page.clock.run_for(FRAME_MS)
            self.page.evaluate("draw()")
            picture = self.page.screenshot(type="jpeg", quality=97)
            self.pictures.append(Image.open(io.BytesIO(picture)))

    def _step_fingers(self) -> None:
        ending = None
        for message in self.page.evaluate("said.splice(0)"):
            if message["type"] == "begin":
                self._steer = begin = Begin(**message)
                self.first_heading = begin.heading
                assert self.game.state.seat is not None
                self._gesture = LiveGesture(self.game, self.game.state.seat, None, begin.aim)
            elif message["type"] == "aim":
                self._steer = Steer(**message)
            elif message["type"] in ("release", "withdraw"):
                ending = message["type"]
        if not (gesture := self._gesture):
            return
        live = gesture.step(self._steer.aim, getattr(self._steer, "number", 0))
        self._send(live)
        if ending or gesture.is_over:
            entry, clip = gesture.finish(release=ending == "release")
            self.game, self._gesture = record(self.game, entry), None
            self._show(clip)

    def _view(self) -> RoomView:
        you = You(host=False, former_host=False, seats=tuple(range(len(self.game.players))))
        fields: dict[str, Any] = dict(view_of(self.game))
        fields |= {"handling": handling_of(self.game.setup.set), "seconds_left": None}
        return RoomView(**fields, code=CODE, you=you, saved=False, rematch=None)

    def _show(self, clip: tuple[Frame, ...]) -> None:
        self._send(Update(clip=clip, view=self._view()).model_dump_json())

    def _send(self, message: str) -> None:
        self.page.evaluate("(data) => socket.onmessage({ data })", message)

    def _serve(self, route: Route) -> None:
        path = route.request.url.removeprefix("http://localhost/")
        if path.startswith("api/"):
            route.fulfill(body=self._view().model_dump_json(), content_type="application/json")
        else:
            route.fulfill(path=PAGE / (path or "index.html"))
