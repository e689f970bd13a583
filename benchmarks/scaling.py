"""How the physics scales with cores and discs, and how long the program takes to start."""

import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial

from batches import settle_all
from placements import SET, placements
from serving import serving

from polarity.physics.stack import Stack, standing
from polarity.physics.world import World

REPEATS = 7


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def two_cores() -> str:
    positions = [case.stacks for case in placements(240)]
    one, two = ([world.stacks() for world in settle_all(SET, positions, n)] for n in (1, 2))
    batch = partial(settle_all, SET, positions)
    ratios = [seconds_of(partial(batch, 1)) / seconds_of(partial(batch, 2)) for _ in range(REPEATS)]
    return f"{statistics.median(ratios):.2f} times one core; identical results: {one == two}"


def wide_board(discs: int) -> list[Stack]:
    """Bases on a grid, at rest with a leaner each, and one more leaner let go in the middle."""
    spots = [(110 * i, 100 * j) for i in range(-12, 13) for j in range(-12, 13)]
    stacks: list[Stack] = []
    for x, y in sorted(spots, key=lambda spot: math.hypot(*spot))[: discs // 2]:
        place = partial(standing, SET, white_up=(x // 110 + y // 100) % 2 == 0, heading=180)
        stacks += [place((len(stacks),), x, y), place((len(stacks) + 1,), x + 35, y, tilt=35)]
    world = World(SET, [stacks[0], *stacks[2:]])
    world.settle()
    return [*world.stacks(), standing(SET, (1,), 35, 0, tilt=45, heading=180)]


def cost_of_a_placement(discs: int) -> tuple[float, int]:
    """Seconds and bytes, building the world included."""
    board = wide_board(discs)

    def place() -> None:
        World(SET, board).settle()

    seconds = statistics.median(seconds_of(place) for _ in range(REPEATS))
    tracemalloc.start()
    place()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def start_up() -> str:
    def until_playable() -> float:
        start = time.perf_counter()
        with serving("sqlite://"):
            return time.perf_counter() - start

    imports = [sys.executable, "-c", "import alembic, fastapi, numba, scipy.special, uvicorn"]
    bare = min(seconds_of(partial(subprocess.run, imports, check=True)) for _ in range(3))
    with tempfile.TemporaryDirectory() as os.environ["XDG_CACHE_HOME"]:
        cold, warm = until_playable(), until_playable()
    return f"cold {cold:.1f} s, warm {warm:.1f} s: {warm / bare:.1f} times importing the libraries"


def main() -> None:
    print("a batch on two cores:", two_cores())
    (few_s, few_b), (many_s, many_b) = cost_of_a_placement(50), cost_of_a_placement(500)
    print(
        f"500 discs over 50: {many_s / few_s:.1f} times the time, {many_b / few_b:.1f} the memory"
    )
    print("start-up:", start_up())


if __name__ == "__main__":
    main()
