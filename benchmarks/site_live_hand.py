"""Whether the live hand keeps real time on the site, on late boards and with a slow processor.

Chromium's own throttling leaves workers alone, so the page's whole process is paused for three
quarters of the time instead. It needs Linux, `make site`, and `tests` on the path.
"""

import json
import statistics
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path
from typing import Any

import psutil
from late_games import Moment, bot_game, moments_of
from live_play import speed_of
from playwright.sync_api import Browser, sync_playwright
from serving import MEGABYTE
from support.browser import PHONE, launch
from support.browser_site import Site, client_of
from support.rooms import Table

from polarity.browser.backup_file import Head, StoredGame, packed
from polarity.browser.store import write_room
from polarity.game.model.actions import Join
from polarity.game.model.log import Entry, GameState
from polarity.physics.gesture import FRAME, TICKS_A_FRAME
from polarity.rooms.store import SavedRoom
from polarity.rooms.tokens import CODE_LETTERS, hash_of

SITE = Path(__file__).parents[1] / "site"
GESTURES = 6
SLOWED = 4
SLICE = 0.002  # s that the process runs between two pauses
TOKEN = "the-player"

# Each frame is answered with the next aim. It gives the time at which each frame came, in ms.
PLAY = """async ({ code, token, version, colour, aims, aids }) => {
    const { worker } = site, id = `line ${code}`, times = [], asked = [];
    const say = (message) => worker.postMessage({ type: "say", id, text: JSON.stringify(message) });
    const ask = (aid) =>
        site.ask({ method: "GET", path: `/api/rooms/${code}/${aid}`, token, content: "" });
    await new Promise((done, fail) => {
        worker.addEventListener("message", ({ data }) => {
            const message = data.id === id ? JSON.parse(data.text) : {};
            if (message.type === "error") fail(message.error.message);
            if (message.view?.version === version)
                say({ type: "begin", version, colour, ...aims[0] });
            if (message.view?.version > version) done();
            if (message.type !== "live") return;
            if (times.push(performance.now()) === 1) asked.push(...aids.map(ask));
            const aim = aims[times.length];
            say(aim ? { type: "aim", ...aim } : { type: "withdraw" });
        });
        worker.postMessage({ type: "open", id, code });
        say({ type: "hello", tokens: [token] });
    });
    worker.postMessage({ type: "hang_up", id });
    await Promise.all(asked);
    return times;
}"""
AIDS = ["aids/field", "aids/leans", "aids/risks", "advice"]


def stored(code: str, game: GameState, moment: Moment) -> StoredGame:
    """The game at that moment, with people in the bots' seats."""

    def as_a_person(entry: Entry) -> Entry:
        if not isinstance(entry.action, Join):
            return entry
        return entry.model_copy(update={"action": entry.action.model_copy(update={"bot": None})})

    log = tuple(as_a_person(each).model_dump_json() for each in game.log[: moment.game.version])
    members = {hash_of(TOKEN): moment.game.players[moment.seat].member}
    room = SavedRoom(game.setup.model_dump_json(), len(log), members, None, datetime.now(UTC))
    return StoredGame(code=code, room=write_room(room), log=log)


@contextmanager
def slowed(process: psutil.Process) -> Iterator[None]:
    """However late this thread wakes, the next pause makes up for it."""
    done = threading.Event()

    def pause_often() -> None:
        while not done.is_set():
            start = time.perf_counter()
            time.sleep(SLICE)
            process.suspend()
            time.sleep((SLOWED - 1) * (time.perf_counter() - start))
            process.resume()

    pauser = threading.Thread(target=pause_often)
    pauser.start()
    try:
        yield
    finally:
        done.set()
        pauser.join()


class Tab:
    def __init__(self, browser: Browser, site: Site, game: GameState) -> None:
        self._game, self._codes = game, (letter * 6 for letter in CODE_LETTERS)
        self.screen = site.open(browser, site.url, [], PHONE)
        self.client = client_of(self.screen.page)
        self.client.post("/api/practice").raise_for_status()  # It waits for the physics.
        [self.process] = [each for each in psutil.Process().children(True) if _workers_of(each)]
        [self._first_worker] = _workers_of(self.process)

    def play(
        self, moment: Moment, aids: Sequence[str], is_slowed: bool
    ) -> tuple[list[float], float]:
        """The seconds between frames, and the first worker's processor time."""
        code = next(self._codes)
        head = Head(format="polarity-backup", version=1, games=1, page=None)
        file = packed(head) + packed(stored(code, self._game, moment))
        self.client.put("/api/backup", content=file).raise_for_status()
        self.client.get(f"/api/rooms/{code}").raise_for_status()
        aims = [aim._asdict() for aim in moment.action.gesture.aims()][::TICKS_A_FRAME]
        turn = {"version": moment.game.version, "colour": moment.action.colour, "aims": aims}
        before = _workers_of(self.process)[self._first_worker]
        with slowed(self.process) if is_slowed else nullcontext():
            play = {"code": code, "token": TOKEN, "aids": list(aids), **turn}
            times = self.screen.page.evaluate(PLAY, play)
        gaps = [(later - earlier) / 1000 for earlier, later in pairwise(times)]
        return gaps, _workers_of(self.process)[self._first_worker] - before

    def megabytes(self) -> int:
        return round(int(self.process.memory_info().rss) / MEGABYTE)


def _workers_of(process: psutil.Process) -> dict[int, float]:
    """The processor time of each web worker, by its thread."""
    tasks = Path(f"/proc/{process.pid}/task")
    return {
        thread.id: thread.user_time + thread.system_time
        for thread in process.threads()
        if (tasks / str(thread.id) / "comm").read_text().startswith("DedicatedWorker")
    }


def figures_of(
    tab: Tab, moments: Sequence[Moment], aids: Sequence[str] = (), *, is_slowed: bool = True
) -> dict[str, float]:
    played = [tab.play(moment, aids, is_slowed) for moment in moments]
    gaps = [gap for each, _ in played for gap in each]
    return {
        "share of real time kept": round(FRAME * len(gaps) / sum(gaps), 2),
        "longest wait for a frame, ms": round(1000 * max(gaps)),
        "first worker's processor time for each second of play": round(
            sum(seconds for _, seconds in played) / (FRAME * len(gaps)), 3
        ),
    }


def measure(
    browser: Browser, game: GameState, moments: Sequence[Moment]
) -> Iterator[tuple[str, Any]]:
    with Site(SITE) as site:
        tab = Tab(browser, site, game)
        yield "the first gesture of a visit", figures_of(tab, moments[:1], is_slowed=False)
        yield "the hand at full speed", figures_of(tab, moments, is_slowed=False)
        yield "MB with one worker", tab.megabytes()
        yield "with aids, at full speed", figures_of(tab, moments[:1], AIDS, is_slowed=False)
        yield "MB with two", tab.megabytes()
        yield "the hand, slowed", figures_of(tab, moments)
        Table(tab.client, set="thin").seat(people=0)
        yield "with aids and bots, slowed", figures_of(tab, moments, AIDS)
        tab.screen.close()
    with Site(SITE) as site:
        site.host.spoilt["assets/second-worker*"] = lambda _: None
        tab = Tab(browser, site, game)
        yield "with aids and no second worker, slowed", figures_of(tab, moments[:1], AIDS)


def main() -> None:
    game = bot_game(3, 0, "thin")
    moments = moments_of(game)[-GESTURES:]
    speed_of(moments[0])  # Loads the kernels.
    native = statistics.harmonic_mean([speed_of(moment) for moment in moments])
    print("median discs on the mat:", statistics.median(m.game.state.mat.discs for m in moments))
    print("native processor time for each second of play:", round(1 / native, 3), flush=True)
    with sync_playwright() as playwright:
        for name, figures in measure(launch(playwright), game, moments):
            print(f"{name}: {json.dumps(figures)}", flush=True)


if __name__ == "__main__":
    main()
