"""Playing a line along the paths that the page's controls take, with the usual tremor.

It imports only what the static site ships, so that a test can run it there too.
"""

import math

from polarity.analysis.grips import ConvertGrip, Grip, LeanGrip, PlaceGrip
from polarity.analysis.set_trials import handling_of
from polarity.bots.motions import lean_aim, towards
from polarity.game.acting import resolve
from polarity.game.model.actions import Lift, Play
from polarity.learning.positions import LEARNER
from polarity.physics.gesture import TICKS_A_FRAME, Aim, Gesture, Stroke
from polarity.puzzles.puzzle import PUZZLE_SET, Line, Position
from polarity.puzzles.solving import Solving

# As in web/src/fingers/. The page may slide and press faster than a careful player does.
DESCENT, SLIDE, PRESS = 4.0, 1.5, 1.0  # mm a frame
SHORT_OF_IT = 0.25  # diameters, by which a clue starts from its lean
ARRIVING, PAUSE = 20, 6  # ticks


def successes(position: Position, line: Line, seeds: range) -> int:
    return sum(solves(position, line, seed) for seed in seeds)


def solves(position: Position, line: Line, seed: int) -> bool:
    return played(Solving.begin(position, seed), line).stage == "passed"


def played(solving: Solving, line: Line) -> Solving:
    """Each move gets one try, so a miss leaves the puzzle unsolved."""
    solving = lifted(solving)
    for grip in line:
        if solving.stage == "trying" and solving.game.state.duty == _duty_of(grip):
            solving = solving.after(resolve(solving.game, LEARNER, Play.of(gesture_of(grip))))
    return solving


def lifted(solving: Solving) -> Solving:
    if solving.game.state.duty != "lift":
        return solving
    group = next(piece for piece in solving.game.board if piece.kind == "group")
    return solving.after(resolve(solving.game, LEARNER, Lift(disc=min(group.discs))))


def gesture_of(grip: Grip) -> Gesture:
    match grip:
        case LeanGrip():
            return _lean(grip)
        case ConvertGrip():
            return _convert(grip)
        case PlaceGrip():
            return Gesture(_coming_down(Aim(grip.spot.x, grip.spot.y, 0)), release=True)
    raise ValueError(f"no puzzle is solved by a {grip.kind}")


def _duty_of(grip: Grip) -> str:
    return "set_down" if isinstance(grip, PlaceGrip) else "lean"


def _lean(grip: LeanGrip) -> Gesture:
    usual = next(s.reach for s in handling_of(PUZZLE_SET).supports if s.size == grip.support_size)
    start = max(usual, grip.reach + SHORT_OF_IT * PUZZLE_SET.diameter)
    support = (grip.support.x, grip.support.y)
    far, near = (
        lean_aim(PUZZLE_SET, support, grip.bearing, reach, grip.tilt)
        for reach in (start, grip.reach)
    )
    sliding = Stroke(_ticks(start - grip.reach, SLIDE), near)
    return Gesture((*_coming_down(far), sliding, Stroke(PAUSE, near)), release=True)


def _convert(grip: ConvertGrip) -> Gesture:
    x, y = towards((grip.leaner.x, grip.leaner.y), grip.bearing, grip.ahead)
    heading = (grip.bearing + 180 * grip.reversed) % 360
    high, low = (Aim(x, y, height, grip.tilt, heading) for height in (grip.highest, grip.height))
    pressing = Stroke(_ticks(grip.highest - grip.height, PRESS), low)
    return Gesture((Stroke(ARRIVING, high), pressing, Stroke(PAUSE, low)), release=False)


def _coming_down(aim: Aim) -> tuple[Stroke, ...]:
    above = aim._replace(height=PUZZLE_SET.diameter)
    return Stroke(ARRIVING, above), Stroke(_ticks(above.height, DESCENT), aim), Stroke(PAUSE, aim)


def _ticks(distance: float, a_frame: float) -> int:
    return TICKS_A_FRAME * math.ceil(distance / a_frame)
