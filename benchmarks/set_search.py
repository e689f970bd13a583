"""Looks for a ferrite set with which discs lean on tall towers, and games go as players describe.

Statics screens every set of a grid. The best of each diameter and friction is then let go in the
full simulation, and played by bots. Each result is kept in a file, so that a search can go on.
"""

import argparse
import json
import math
import shelve
from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple
from itertools import product
from pathlib import Path
from typing import Any

from lean_statics import static_windows
from lean_windows import Window, grows_steeper_and_farther, leaner_on, middle, tower, width, window
from set_games import bot_games, summary

from polarity.physics.disc_set import DiscSet

LEAST_WIDTHS = (5, 5, 5, 5, 2)  # mm, on towers of 1 to 5

DIAMETERS = (28, 32, 34, 36, 38)
THICKNESSES = (2.4, 2.8, 3.2, 3.6, 4.0)
RIMS, FACES = (2, 4), 0.3  # mm of plastic round the magnet, and over each face
# From plain ferrite to the best common grade. A heavier disc behaves as a weaker one does.
REMANENCES = tuple(hundredths / 100 for hundredths in range(20, 41))
FRICTIONS = (0.5, 0.7, 0.9)
FERRITE, PLASTIC = 4.9, 1.1  # g/cm³


def ferrite_set(
    diameter: float, thickness: float, rim: float, remanence: float, friction: float
) -> DiscSet:
    across, high = diameter - 2 * rim, round(thickness - 2 * FACES, 1)
    whole, magnet = math.pi / 4000 * diameter**2 * thickness, math.pi / 4000 * across**2 * high
    mass = round(FERRITE * magnet + PLASTIC * (whole - magnet), 1)
    return DiscSet(diameter, thickness, across, high, remanence, mass, friction)


def leans_on_towers(windows: Sequence[Window]) -> bool:
    wanted = windows[: len(LEAST_WIDTHS)]
    wide = all(width(each) >= least for each, least in zip(wanted, LEAST_WIDTHS, strict=True))
    return wide and grows_steeper_and_farther(wanted)


def screened(diameter: float) -> dict[DiscSet, tuple[float, float]]:
    """The sets that pass by statics, each with the tilt and the window of a lean on a base."""
    passed = {}
    for each in product(THICKNESSES, RIMS, REMANENCES, FRICTIONS):
        disc_set = ferrite_set(diameter, *each)
        if leans_on_towers(windows := static_windows(disc_set)):
            passed[disc_set] = (middle(windows[0]).tilt, round(width(windows[0]), 1))
    return passed


def best_of(passed: dict[DiscSet, tuple[float, float]]) -> Iterator[DiscSet]:
    """For each friction, the set with the steepest lean on a base, and then the widest window."""
    for friction in FRICTIONS:
        if rivals := [disc_set for disc_set in passed if disc_set.friction == friction]:
            yield max(rivals, key=passed.__getitem__)


def released(disc_set: DiscSet) -> dict[str, Any]:
    windows = [window(disc_set, tower(disc_set, size)) for size in range(1, 8)]
    behind = window(disc_set, leaner_on(disc_set, 1, middle(windows[0]))) if windows[0] else []
    return {
        "passes": leans_on_towers(windows),
        "windows": [width(each) for each in windows],
        "tilts": [round(middle(each).tilt) for each in windows if each],
        "Coup Gordon": width(behind),
    }


def played(disc_set: DiscSet, players: int, games: int) -> dict[str, Any]:
    return summary(bot_games(disc_set, players, range(games)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8, help="for 3 and for 5; 0 for none")
    parser.add_argument("--diameters", type=float, nargs="+", default=DIAMETERS)
    parser.add_argument(
        "--keep", type=Path, default=Path("test-results/sets"), help="results so far"
    )
    options = parser.parse_args()
    options.keep.parent.mkdir(parents=True, exist_ok=True)

    def once(measure: Callable[..., Any], *arguments: object) -> Any:
        with shelve.open(options.keep) as results:
            if (key := f"{measure.__name__}{arguments}") not in results:
                results[key] = measure(*arguments)
            return results[key]

    for diameter in map(float, options.diameters):
        passed = once(screened, diameter)
        print(f"{diameter:g} mm: {len(passed)} sets pass by statics", flush=True)
        for disc_set in best_of(passed):
            leans = once(released, disc_set)
            print(astuple(disc_set)[:-1], json.dumps(leans), flush=True)
            for players in (3, 5) if options.games and leans["passes"] else ():
                figures = once(played, disc_set, players, options.games)
                print(f"  {players} players:", json.dumps(figures), flush=True)


if __name__ == "__main__":
    main()
