"""Our physics beside MuJoCo's, on the same placements, for the same simulated time, on one core.

Both engines take their magnetic forces from our code, so this checks contact and motion alone.
Times are of the processor, and leave out building either world. Most of our lead comes from letting
still discs sleep, so speed is given both with sleeping and with everything awake.
"""

import argparse
import json
import math
import statistics
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from random import Random
from typing import Any

from mujoco_mat import MujocoMat, Settings
from placements import SET, Placement, beside_towers, placements, support_size, tilts, verdict

from polarity.physics.gesture import FRAME
from polarity.physics.kernels.stepping import LONGEST_STEP
from polarity.physics.named_sets import NAMED_SETS
from polarity.physics.stack import Stack, standing
from polarity.physics.world import World
from polarity.rules.judging import is_flat

HORIZON = 2.0  # s
AGREEMENT = 0.95
SAME_TILT = 2.0  # degrees
NUDGE = 1e-3  # mm
REFERENCE = Settings(step=5e-4)
CANDIDATES = (
    Settings(step=1e-3, sleep=True),
    Settings(step=2e-3, sleep=True),
    Settings(step=2e-3, sleep=True, solver="CG"),
    Settings(step=2e-3, sleep=True, cone="pyramidal"),
    Settings(step=4e-3, sleep=True),
)


@dataclass(frozen=True)
class Run:
    stacks: list[Stack]
    seconds: float


def ours(case: Placement, **options: Any) -> Run:
    world = World(case.disc_set, case.stacks, **options)
    start = time.process_time()
    world.refresh()  # The first sum of the forces is work too.
    world.advance(FRAME, times=round(HORIZON / FRAME))
    seconds = time.process_time() - start
    return Run(world.stacks(), seconds)


def nudged(case: Placement) -> Run:
    """Each piece a micrometre off: what differs then is chaos, which no engine can agree on."""
    random, moved = Random(0), []
    for stack in case.stacks:
        x, y, z = stack.centre
        moved.append(replace(stack, centre=(random.gauss(x, NUDGE), random.gauss(y, NUDGE), z)))
    return ours(replace(case, stacks=tuple(moved)))


def theirs(case: Placement, settings: Settings) -> Run:
    mat = MujocoMat(case.disc_set, case.stacks, settings)
    mat.advance(0)  # Compiles the loop, the first time.
    start = time.process_time()
    mat.advance(HORIZON)
    seconds = time.process_time() - start
    return Run(mat.stacks(), seconds)


def compare(cases: Sequence[Placement], rival: Callable[[Placement], Run]) -> dict[str, Any]:
    disagreements, tilt_errors, runs, snaps, on_towers = {}, [], [], [], []
    for index, case in enumerate(cases):
        mine, other = ours(case), rival(case)
        runs.append((mine.seconds, other.seconds))
        verdicts = verdict(case, mine.stacks), verdict(case, other.stacks)
        same_fate = verdicts[0].played == verdicts[1].played
        if any(each.played == "touch" for each in verdicts):
            snaps.append((same_fate, verdicts[0] == verdicts[1]))
        if support_size(case) > 1:
            on_towers.append(same_fate)
        if verdicts[0] != verdicts[1]:
            disagreements[index] = [(each.played, sorted(each.fell)) for each in verdicts]
        if verdicts[0].played != "touch":
            a, b = tilts(mine.stacks), tilts(other.stacks)
            tilt_errors += [abs(a[d] - b[d]) for d in a if not (is_flat(a[d]) and is_flat(b[d]))]
    return {
        "verdicts agree": round(1 - len(disagreements) / len(cases), 3),
        "played disc agrees": round(
            1 - sum(a[0] != b[0] for a, b in disagreements.values()) / len(cases), 3
        ),
        "on towers: cases, same fate": (len(on_towers), sum(on_towers)),
        "snaps in either: cases, same fate, same verdict": (
            len(snaps),
            sum(fate for fate, _ in snaps),
            sum(whole for _, whole in snaps),
        ),
        "tilts within 2°": round(statistics.fmean(each <= SAME_TILT for each in tilt_errors), 3),
        "our median ms": round(1000 * statistics.median(mine for mine, _ in runs), 2),
        "times our time": round(statistics.median(other / mine for mine, other in runs), 1),
        "disagreements": disagreements,
    }


def false_rests(cases: Sequence[Placement]) -> dict[str, Any]:
    """How far discs declared at rest move in ten more seconds, with sleeping off."""
    drifts = []
    for case in cases:
        world = World(case.disc_set, case.stacks)
        world.settle()
        at_rest = [stack.rounded() for stack in world.stacks()]
        awake = World(case.disc_set, at_rest, may_sleep=False)
        before = awake.poses()
        awake.advance(FRAME, times=round(10 / FRAME))
        moves = map(math.dist, before[:, :3], awake.poses()[:, :3])
        drifts.append(max(move for move in moves if not math.isnan(move)))
    return {"over 0.5 mm": sum(each >= 0.5 for each in drifts), "most mm": round(max(drifts), 3)}


def full_board(seed: int) -> Placement:
    """53 classic discs: bases on a grid, and leaners let go beside them, so that all move."""
    random, stacks = Random(seed), [standing(SET, (0,), 0, 0)]
    spots = [(105 * (i + j % 2 / 2), 92 * j) for i in range(-3, 3) for j in range(-3, 4)]
    for x, y in sorted(spots, key=lambda spot: math.hypot(*spot))[1:27]:
        white_up, heading = random.random() < 0.5, random.gauss(210, 8)
        along = -35 * math.cos(math.radians(heading)), -35 * math.sin(math.radians(heading))
        place = partial(standing, SET, white_up=white_up, heading=heading)
        stacks.append(place((len(stacks),), x, y))
        stacks.append(place((len(stacks),), x + along[0], y + along[1], tilt=40))
    return Placement(tuple(stacks), len(stacks) - 1)


def times_faster(boards: Sequence[Placement], settings: Settings, *, sleep: bool) -> float:
    """The median of MuJoCo's time over ours, with sleeping on in both or off in both."""
    settings = replace(settings, sleep=sleep)
    ratios = (theirs(b, settings).seconds / ours(b, may_sleep=sleep).seconds for b in boards)
    return round(statistics.median(ratios), 1)


def speeds(cases: Sequence[Placement], settings: Settings) -> dict[str, float]:
    full_boards = [full_board(seed) for seed in range(5)]
    return {
        "placements, sleeping": times_faster(cases, settings, sleep=True),
        "placements, all awake": times_faster(cases, settings, sleep=False),
        "53 discs, all awake": times_faster(full_boards, settings, sleep=False),
    }


def report(name: str, figures: object) -> None:
    print(f"{name}: {json.dumps(figures, ensure_ascii=False)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--placements", type=int, default=480)
    parser.add_argument("--speed-only", action="store_true", help="against MuJoCo's 1 ms step")
    parser.add_argument("--fates-only", action="store_true", help="against its 0.5 ms step")
    parser.add_argument("--set", choices=NAMED_SETS, default="classic")
    options = parser.parse_args()
    cases = placements(options.placements, options.set)
    discs = [sum(len(stack.discs) for stack in case.stacks) for case in cases]
    report("discs on the mat", {"median": statistics.median(discs), "most": max(discs)})
    report("our verdicts", Counter(verdict(case, ours(case).stacks).played for case in cases))

    if options.speed_only:
        report("times faster than MuJoCo", speeds(cases, CANDIDATES[0]))
        return

    reference = partial(theirs, settings=REFERENCE)
    report("lone towers", compare(beside_towers(NAMED_SETS[options.set], 20), reference))
    if options.fates_only:
        report("bot games", compare(cases, reference))
        return

    agreeing = {}
    for settings in (REFERENCE, *CANDIDATES):
        figures = compare(cases, partial(theirs, settings=settings))
        report(f"MuJoCo {asdict(settings)}", figures)
        if min(figures["verdicts agree"], figures["tilts within 2°"]) >= AGREEMENT:
            agreeing[settings] = figures["times our time"]
    fastest = min(agreeing, key=agreeing.__getitem__, default=REFERENCE)
    report("the fastest that agrees", asdict(fastest))
    report("times faster than that", speeds(cases, fastest))

    report("ours at half the step", compare(cases, partial(ours, longest_step=LONGEST_STEP / 2)))
    report("ours without sleep", compare(cases, partial(ours, may_sleep=False)))
    report("ours nudged by a micrometre", compare(cases, nudged))
    report("false rests", false_rests(cases))


if __name__ == "__main__":
    main()
