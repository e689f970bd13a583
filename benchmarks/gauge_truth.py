"""Whether the gauge tells the truth, and what it costs. Each release is judged by the referee.

A release is steered as the page does it, without tremor: down onto the mat outside the cushion,
then along it to a reach drawn at random, at a tilt drawn at random.
"""

import argparse
import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean, quantiles

from late_games import moments_of

from polarity.analysis.gauge_reading import GaugeReading
from polarity.analysis.set_trials import handling_of
from polarity.bots.match import play_match
from polarity.bots.motions import lean_aim, towards
from polarity.bots.places import room_at, supports
from polarity.game.model.board import Piece
from polarity.game.model.log import GameState, Setup
from polarity.learning.positions import (
    LEARNER,
    brought_to_rest,
    empty_table,
    towers_among,
    with_board,
)
from polarity.physics.disc_set import DiscSet
from polarity.physics.gesture import Aim
from polarity.physics.named_sets import NAMED_SETS
from polarity.physics.stack import standing
from polarity.rooms.live_gesture import LiveGesture
from polarity.rooms.messages import Live
from polarity.rules.house_rules import AS_WRITTEN, FULL_SET, HouseRules

FALLING_FRAMES, DESCENT, STEADY_FRAMES = 10, 4.0, 3  # as the page's approach; mm a frame
SPEEDS = (0.5, 2.5)  # mm a frame, along the mat
SIDES = 12
BEYOND = 0.2  # diameters to either side of a support's window, that reaches are drawn from


@dataclass(frozen=True)
class Release:
    reading: GaugeReading | None
    """At the moment of letting go."""
    on_arriving: GaugeReading | None
    """In the last frame in which the fingers moved."""
    leaned: bool


def shares_of(releases: Sequence[Release], *, on_arriving: bool = False) -> tuple[float, float]:
    """Of releases in the green, those that leaned; of those that leaned, those in the green."""
    green = [r for r in releases if is_green(r.on_arriving if on_arriving else r.reading)]
    both = sum(release.leaned for release in green)
    return both / max(len(green), 1), both / max(sum(r.leaned for r in releases), 1)


def is_green(reading: GaugeReading | None) -> bool:
    return reading is not None and reading.reading == "leans"


def open_boards(disc_set: DiscSet, sizes: Sequence[int] = (1, 2, 3, 4, 5)) -> list[GameState]:
    """The red disc, and one support of each size."""
    games = []
    for size in sizes:
        support = standing(disc_set, tuple(range(1, size + 1)), 0, -0.29 * disc_set.circle)
        stacks = [standing(disc_set, (0,), 0, 0), support]
        board = brought_to_rest(disc_set, stacks, towers_among(stacks))
        games.append(with_board(empty_table(disc_set, AS_WRITTEN, 0, tremor=0), board, "white"))
    return games


def crowded_boards(disc_set: DiscSet, seed: int, discs: int = FULL_SET) -> list[GameState]:
    """Those of the second half of a game between three bots on which a lean is due."""
    setup = Setup(players=3, seed=seed, set=disc_set, rules=HouseRules(discs=discs))
    game = play_match(setup, ["steady"] * 3)
    games = [moment.game for moment in moments_of(game) if moment.game.state.duty == "lean"]
    table = empty_table(disc_set, AS_WRITTEN, 0, tremor=0)
    return [with_board(table, g.board, g.state.colour or "white") for g in games[len(games) // 2 :]]


def random_approach(game: GameState, random: Random) -> list[Aim]:
    """An aim for each frame. As a player would, it takes the roomiest of a few sides."""
    disc_set, handling = game.setup.set, handling_of(game.setup.set)
    starts = {start.size: start for start in handling.supports}
    pieces = supports(game.board, game.state.colour or "white")

    def room(side: tuple[Piece, float]) -> float:
        spot = towards(side[0].spot, side[1], 1.3 * disc_set.diameter)
        return float(room_at(disc_set, game.board, spot, side[0])[0])

    sides = [(random.choice(pieces), random.uniform(0, 360)) for _ in range(SIDES)]
    support, bearing = max(sides, key=room)
    start = starts.get(len(support.discs), handling.supports[-1])
    tilt = min(max(random.gauss(start.tilt, 10), handling.tilts.lowest), handling.tilts.highest)
    first = lean_aim(disc_set, support.spot, bearing, start.reach, tilt)
    beyond = BEYOND * disc_set.diameter
    reach = random.uniform(start.nearest - beyond, start.farthest + beyond)
    frames = math.ceil((start.reach - reach) / random.uniform(*SPEEDS))
    reaches = (start.reach + (reach - start.reach) * (n + 1) / frames for n in range(frames))
    along = [lean_aim(disc_set, support.spot, bearing, each, tilt) for each in reaches]
    return [aim.quantised() for aim in (*coming_down(first, disc_set), *along)]


def coming_down(aim: Aim, disc_set: DiscSet) -> Iterator[Aim]:
    yield from [aim._replace(height=disc_set.diameter)] * FALLING_FRAMES
    for frame in range(math.ceil(disc_set.diameter / DESCENT) + 1):
        yield aim._replace(height=max(0.0, disc_set.diameter - frame * DESCENT))


def release_after(game: GameState, aims: Sequence[Aim]) -> Release:
    gesture, frames = LiveGesture(game, LEARNER, None, aims[0]), []
    for aim in (*aims, *[aims[-1]] * STEADY_FRAMES):
        frames.append(gesture.step(aim))
        if gesture.is_over:
            return Release(None, None, leaned=False)
    entry, _ = gesture.finish(release=True)
    last, arriving = (Live.model_validate_json(frames[n]) for n in (-1, -1 - STEADY_FRAMES))
    leaned = entry.outcome is not None and entry.outcome.verdict == "leaned"
    return Release(last.feel.gauge, arriving.feel.gauge, leaned)


def releases_on(games: Sequence[GameState], count: int, seed: int) -> list[Release]:
    random = Random(seed)
    drawn = random.choices(games, k=count)
    return [release_after(game, random_approach(game, random)) for game in drawn]


def cost_of(games: Sequence[GameState], releases: int, seed: int) -> str:
    """The same gestures with the gauge and by feel, in CPU time."""
    random = Random(seed)
    seconds: dict[bool, list[float]] = {False: [], True: []}
    for game in random.choices(games, k=releases):
        aims = random_approach(game, random)
        for by_feel, frames in seconds.items():
            gesture = LiveGesture(replace(game, by_feel=by_feel), LEARNER, None, aims[0])
            for aim in (*aims, *[aims[-1]] * STEADY_FRAMES):
                started = time.process_time()
                gesture.step(aim)
                frames.append(time.process_time() - started)
                if gesture.is_over:
                    break
    gauged, plain = fmean(seconds[False]), fmean(seconds[True])
    slowest = quantiles(seconds[False], n=100)[-1]
    return (
        f"a frame takes {gauged / plain:.1f} times as long with the gauge "
        f"({1000 * gauged:.2f} ms against {1000 * plain:.2f}; 99% within {1000 * slowest:.1f} ms)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--releases", type=int, default=400, help="for each row")
    parser.add_argument("--seed", type=int, default=100)
    options = parser.parse_args()
    for name, disc_set in NAMED_SETS.items():
        crowded = [g for n in range(2) for g in crowded_boards(disc_set, options.seed + n)]
        for kind, games in (("open", open_boards(disc_set)), ("crowded", crowded)):
            releases = releases_on(games, options.releases, options.seed)
            pieces = fmean(len(game.board) for game in games)
            print(f"{name}, {kind} ({len(games)} boards of {pieces:.0f} pieces on average)")
            print(f"  {sum(r.leaned for r in releases)} of {len(releases)} releases leaned")
            for when, on_arriving in (("on letting go", False), ("while still moving", True)):
                true, covered = shares_of(releases, on_arriving=on_arriving)
                print(f"  read {when}: {true:.1%} of green leaned, and it covered {covered:.1%}")
            print(f"  {cost_of(games, options.releases // 10, options.seed)}", flush=True)


if __name__ == "__main__":
    main()
