"""Many steps in one call, and many ticks of the fingers: a call costs as much as a quiet tick."""

from polarity.physics.kernels.forces import sum_forces
from polarity.physics.kernels.jit import entry_point
from polarity.physics.kernels.layout import Array, Pairs
from polarity.physics.kernels.queries import any_shifted
from polarity.physics.kernels.rolls import list_awake, list_present
from polarity.physics.kernels.steering import steer
from polarity.physics.kernels.stepping import QUIET_FOR_REST, take_step
from polarity.physics.kernels.vectors import vec
from polarity.physics.kernels.work import WORK_A_CALL

Errand = tuple[Array, Array, Array, Array, float]
"""The fingers, their tremor, a centre and an axis for each span, and what `any_shifted` takes."""


@entry_point
def advance(
    specs: Array,
    table: Array,
    runs: Array,
    bodies: Array,
    buffers: Array,
    rolls: Array,
    pairs: Pairs,
    errand: Errand,
    seconds: float,
    times: int,
    until_done: bool,
) -> tuple[float, bool, int, int]:
    """Run for a span of `seconds`, so many `times`, or pause after `WORK_A_CALL`.

    It is done when all rests or, on an errand, when the fingers arrive. An errand also ends after a
    span in which a body shifts. Returns the time simulated, whether it is done or has so ended, the
    work, and the spans not run. A call for those takes the very steps that would have followed.
    """
    spec, run, (fingers, tremor, path, seen, leeway) = specs[0], runs[0], errand
    until_rest = until_done and len(path) == 0
    present = rolls[0][: list_present(bodies, rolls[0])]
    awake = list_awake(bodies, present, rolls[1])
    run.work, elapsed, done = 0, 0.0, False
    for span in range(times):
        if run.work >= WORK_A_CALL:
            return elapsed, False, run.work, times - span
        if len(path) and run.left == 0:
            centre, axis = vec(path[span, :3]), vec(path[span, 3:])
            fingers[0].arrived = steer(fingers, tremor, bodies, centre, axis, seconds)
        left, done = run.left if run.left > 0 else seconds, False
        run.left = 0.0
        while left > 1e-9 and not (done and until_rest):
            if run.all_asleep:  # Nothing is left to change a force.
                left, done = seconds if until_rest else 0.0, True
                break
            if run.work >= WORK_A_CALL:
                run.left = left
                return elapsed, False, run.work, times - span
            # Called from here, as from `refresh`, so that the two compile it alike.
            run.work += sum_forces(spec, table, bodies, pairs, present, rolls[1][:awake])
            awake = take_step(spec, table, run, bodies, buffers, present, rolls[1], awake, left)
            left -= run.last_step
            done = run.all_asleep or run.quiet >= QUIET_FOR_REST
        elapsed += seconds - left
        if len(path):
            done = fingers[0].arrived if until_done else any_shifted(bodies, seen, leeway)
        if done and (until_done or len(path) > 0):
            return elapsed, True, run.work, times - span - 1
    return elapsed, done, run.work, 0
