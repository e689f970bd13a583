"""What the coach costs, natively and in the site's worker, beside an expert's move.

Run `make site` first, and put `tests` on PYTHONPATH.
"""

import json
import statistics
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import site_jobs
from late_games import moments_of
from on_the_site import SITE, cost_here, cost_in_browser
from playwright.sync_api import sync_playwright
from support.browser import launch
from support.site_runtime import Worker, write_bare_site
from support.static_host import StaticHost

from polarity.bots.match import play_match
from polarity.bots.roster import hint_for
from polarity.browser.host import MASTERS_REHEARSALS
from polarity.coach.hints import advice_for
from polarity.game.model.log import GameState, Setup
from polarity.physics.named_sets import THIN
from polarity.rules.editions import SCREEN_EDITION, rules_chosen

PLAYERS, HINTS = 3, 5

Timer = Callable[..., float]
"""Calls a function with its arguments, and gives the seconds of processor time."""


def natively(function: Callable[..., object], *arguments: Any) -> float:
    return cost_here(partial(function, *arguments)).busiest_thread


def in_worker(worker: Any, *call: Any) -> float:
    return cost_in_browser(worker.prepare(*call)).busiest_thread


def figures_of(game: GameState, timed: Timer, budget: int | None) -> dict[str, str]:
    moments = moments_of(game)
    spread = [moments[len(moments) * (2 * at + 1) // (2 * HINTS)] for at in range(HINTS)]
    timed(advice_for, moments[0].game, moments[0].seat, 1)  # Imports and tables are not counted.
    experts = [timed(hint_for, each.game, each.seat) for each in spread]
    hints = [timed(advice_for, each.game, each.seat, budget) for each in spread]
    seconds = {
        "an expert's move, mean": statistics.fmean(experts),
        "a hint, median": statistics.median(hints),
        "a hint, slowest": max(hints),
        "a review's chart": timed(site_jobs.survey_of, game),
        "a whole review": timed(site_jobs.review, game, budget),
    }
    baseline = statistics.fmean(experts)
    return {name: f"{each:.1f} s, {each / baseline:.1f} times" for name, each in seconds.items()}


def main() -> None:
    rules = rules_chosen({"preset": SCREEN_EDITION}, PLAYERS)
    game = play_match(Setup(players=PLAYERS, rules=rules, set=THIN, seed=1), ["steady"] * PLAYERS)
    figures = {
        "turns": game.state.turns,
        "turns examined": len(site_jobs.survey_of(game).suspects),
        "native": figures_of(game, natively, None),
    }
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_bare_site(SITE, Path(folder))
        with StaticHost(folder) as host, launch(playwright) as browser:
            (page := browser.new_page()).goto(host.url)
            timed = partial(in_worker, Worker(page).start("physics"))
            figures["site"] = figures_of(game, timed, MASTERS_REHEARSALS)
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
