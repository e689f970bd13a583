"""The static site's size, its start, and its physics against the native one, in Chromium.

Run `make site` first, and put `tests` on PYTHONPATH.
"""

import gzip
import json
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import site_jobs
from late_games import bot_game, late_moments, moments_of
from playwright.sync_api import sync_playwright
from serving import MEGABYTE
from site_starts import first_visit, visits, write_usual_site
from support.browser import launch
from support.project import ROOT
from support.site_runtime import Worker, write_bare_site
from support.static_host import StaticHost

from polarity.game.referee.tries import PLAY_DUTIES, situation_for

SITE = ROOT / "site"
ROUNDS = 3


class Cost(NamedTuple):
    """In seconds. The clock cannot beat the busiest thread, even on an idle machine."""

    all_threads: float
    busiest_thread: float
    clock: float


def thread_times() -> dict[int, float]:
    times: dict[int, float] = {}
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "chrom" in process.name():
                times |= {each.id: each.user_time + each.system_time for each in process.threads()}
    return times


def cost_in_browser(job: Callable[[], object]) -> Cost:
    before, start = thread_times(), time.perf_counter()
    job()
    clock = time.perf_counter() - start
    spent = [now - before.get(thread, 0) for thread, now in thread_times().items()]
    return Cost(sum(spent), max(spent), clock)


def cost_here(job: Callable[[], object]) -> Cost:
    before, start = time.process_time(), time.perf_counter()
    job()
    spent = time.process_time() - before
    return Cost(spent, spent, time.perf_counter() - start)


def compared(costs: dict[str, list[Cost]]) -> dict[str, Any]:
    """The medians, and their ratios to the first."""
    medians = {
        name: Cost(*map(statistics.median, zip(*each, strict=True))) for name, each in costs.items()
    }
    baseline = next(iter(medians.values()))
    return {
        name: {
            field: f"{seconds:.2f} s, {seconds / base:.2f} times"
            for field, seconds, base in zip(Cost._fields, cost, baseline, strict=True)
        }
        for name, cost in medians.items()
    }


def megabytes() -> dict[str, float]:
    archives = {
        path.name.partition("-")[0]: path.stat().st_size for path in SITE.glob("engine/*.bin")
    }
    others = [p.read_bytes() for p in SITE.rglob("*") if p.is_file() and p.suffix != ".bin"]
    engine, page = sum(archives.values()), sum(len(gzip.compress(each)) for each in others)
    sizes = archives | {"the page and licences": page, "in all": engine + page}
    sizes["in all, from a host that does not compress"] = engine + sum(map(len, others))
    return {name: round(size / MEGABYTE, 2) for name, size in sizes.items()}


def second_visits(browser: Any, bare_url: str, site_url: str) -> dict[str, Any]:
    kinds = visits(bare_url, site_url)
    profiles = {name: first_visit(browser, *kind) for name, kind in kinds.items()}
    costs: dict[str, list[Cost]] = {name: [] for name in kinds}

    def visit_again(name: str, page: Any) -> None:
        url, visit = kinds[name]
        page.goto(url)
        visit(page)

    for _ in range(ROUNDS):
        for name, profile in profiles.items():
            with profile.new_page() as page:
                costs[name].append(cost_in_browser(partial(visit_again, name, page)))
    return compared(costs)


def rehearsals(worker: Any) -> dict[str, Any]:
    """Every gesture of a game of 52 discs."""
    moves = [
        (situation_for(each.game, each.seat, PLAY_DUTIES, each.action.colour), each.action.gesture)
        for each in moments_of(bot_game(3, 0))
    ]
    here = partial(site_jobs.rehearse, moves)
    there = worker.prepare(site_jobs.rehearse, moves)
    same = sum(ours == theirs for ours, theirs in zip(here(), there(), strict=True))
    rounds = [(cost_here(here), cost_in_browser(there)) for _ in range(ROUNDS)]
    native, site = map(list, zip(*rounds, strict=True))
    figures = compared({"native": native, "site": site})
    return {"gestures": len(moves), "with the same verdict": same, **figures}


def live_speeds(worker: Any) -> dict[str, float]:
    speeds = []
    for moment in late_moments():
        play = worker.prepare(site_jobs.play_live, moment.game, moment.seat, moment.action)
        speeds.append(play() / cost_in_browser(play).busiest_thread)
    return {"median": round(statistics.median(speeds), 1), "slowest": round(min(speeds), 1)}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_bare_site(SITE, Path(folder))
        write_usual_site(SITE, Path(folder, "usual"))
        with StaticHost(folder) as bare, StaticHost(SITE) as site, launch(playwright) as browser:
            figures = {
                "MB, compressed": megabytes(),
                "second visit": second_visits(browser, bare.url, site.url),
            }
            (page := browser.new_page()).goto(bare.url)
            worker = Worker(page).start("physics")
            figures["rehearsals"] = rehearsals(worker)
            figures["live fingers on late boards, times real time"] = live_speeds(worker)
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
