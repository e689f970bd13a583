"""The figures of the physics page for a named set: its leans, its Coup Gordon and its games."""

import argparse
import json
from dataclasses import astuple, replace

from lean_windows import (
    Window,
    leaner_on,
    middle,
    place,
    steepest_rest,
    sure_share,
    tower,
    width,
    window,
)
from set_games import bot_games, summary
from set_search import ferrite_set, released

from polarity.physics.disc_set import DiscSet
from polarity.physics.named_sets import NAMED_SETS, THIN
from polarity.physics.stack import Stack

TALLEST, TRIES = 8, 40
BEARINGS = range(0, 121, 15)
FIRST_SEED = 100  # The search chose by the seeds from 0, so those would flatter its choice.
# What a narrower Coup Gordon costs. The last is no ferrite: it has a small neodymium core.
TRADE_OFFS = (
    THIN,
    replace(THIN, friction=0.3),
    *(replace(THIN, remanence=remanence) for remanence in (0.44, 0.5, 0.56)),
    ferrite_set(35, 2.8, 10.5, 1.1, 0.9),
)


def described(stances: Window) -> str:
    if not stances:
        return "none"
    near, far = stances[0], stances[-1]
    tilts = ", ".join(f"{each.tilt:.0f}°" for each in (near, middle(stances), far))
    return f"{near.pivot:g} to {far.pivot:g} mm ({width(stances):g}), at {tilts}"


def report_on(disc_set: DiscSet, name: str, scene: list[Stack]) -> Window:
    stances = window(disc_set, scene)
    print(f"{name}: {described(stances)}", flush=True)
    if stances:
        by_fingers = width(window(disc_set, scene, how=place))
        share = sure_share(disc_set, scene, middle(stances), TRIES)
        print(f"  by the fingers {by_fingers:g} mm; with tremor {share:.0%} of {TRIES}")
    return stances


def report_leans(disc_set: DiscSet) -> None:
    for size in range(1, TALLEST + 1):
        stances = report_on(disc_set, f"on {size}", tower(disc_set, size))
        print(f"  steepest at rest {steepest_rest(disc_set, size, 2):.0f}°")
        if stances:
            scene = leaner_on(disc_set, size, middle(stances))
            if report_on(disc_set, "  behind its leaner", scene):
                widths = [width(window(disc_set, scene, b, 1, place)) for b in BEARINGS]
                print(f"  by the fingers, every {BEARINGS.step}° from behind it: {widths}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("leans", "games", "trade-off"))
    parser.add_argument("--set", choices=NAMED_SETS, default="thin")
    parser.add_argument("--bot", default="steady")
    parser.add_argument("--games", type=int, default=30, help="for 3 and for 5")
    options = parser.parse_args()
    disc_set = NAMED_SETS[options.set]
    if options.part == "leans":
        report_leans(disc_set)
    elif options.part == "games":
        seeds = range(FIRST_SEED, FIRST_SEED + options.games)
        for players in (3, 5):
            figures = summary(bot_games(disc_set, players, seeds, options.bot))
            print(f"{players} players:", json.dumps(figures), flush=True)
    else:
        for each in TRADE_OFFS:
            print(astuple(each)[:-1], json.dumps(released(each)), flush=True)


if __name__ == "__main__":
    main()
