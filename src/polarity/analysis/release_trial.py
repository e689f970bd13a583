"""Letting a disc go in a copy of the world, to see whether it would lean."""

import math
from contextlib import suppress

from polarity.game.model.board import face_of, piece_with
from polarity.game.model.situation import Situation
from polarity.game.referee.fault_watch import FaultWatch
from polarity.physics.budget import MOST_WORK, Budget
from polarity.physics.errors import WorkLimitError
from polarity.physics.field import MM
from polarity.physics.gesture import Aim
from polarity.physics.pinning import pin_beyond
from polarity.physics.stack import Stack, standing
from polarity.physics.statics import pose
from polarity.physics.world import World
from polarity.rules.judging import is_flat, is_proper_lean

LONGEST_STEP = 0.01  # s; coarser than the referee's
GLANCE, MOST_GLANCES = 0.04, 60  # s, and how many
# A disc near the end of its balance creeps for a second before it falls, so wait for it to stop.
CALM, CALM_GLANCES = 0.03 * MM, 3
NEIGHBOURHOOD = 2.6  # diameters within which other pieces may move
WORK_A_CHECK = 4_000_000
WORK_A_TRIAL = 1_000_000  # A trial that takes more has discs colliding.


class ReleaseTrials:
    """For the disc numbered `disc` in `world`, which is only ever read."""

    def __init__(self, situation: Situation, world: World, disc: int) -> None:
        self._situation, self._world, self._disc = situation, world, disc
        self._copy = World(
            situation.disc_set, [], capacity=len(world.bodies), longest_step=LONGEST_STEP
        )

    def leans(self, aim: Aim) -> bool:
        """Whether, let go on the mat at `aim`, it would lean with no fault."""
        try:
            self._let_go(aim, WORK_A_TRIAL)
            pin_beyond(self._copy, self._disc, NEIGHBOURHOOD * self._situation.disc_set.diameter)
            return not any(self._disc in pair for pair in self._copy.gaps()) and self._stays_up()
        except WorkLimitError:
            return False

    def upsets_the_board(self, aim: Aim) -> bool:
        """The slow check, with nothing pinned: far off, a leaner on the brink may fall late."""
        self._let_go(aim, WORK_A_CHECK)
        watch = FaultWatch(self._situation, self._copy, [self._disc])
        with suppress(WorkLimitError):
            self._copy.advance(GLANCE, times=MOST_GLANCES, until_rest=True)
        return watch.glance()

    def _let_go(self, aim: Aim, work: int) -> None:
        copy, situation = self._copy, self._situation
        copy.budget = Budget()
        copy.budget.spend(MOST_WORK - work)
        copy.bodies[:] = self._world.bodies
        copy.bodies["held"] = False
        copy.bodies["vel"][self._disc] = copy.bodies["spin"][self._disc] = 0
        white_up = situation.colour == "white"
        placed = standing(
            situation.disc_set,
            (self._disc,),
            aim.x,
            aim.y,
            white_up=white_up,
            tilt=aim.tilt,
            heading=aim.heading,
        )
        pose(copy, placed)

    def _stays_up(self) -> bool:
        copy, disc = self._copy, self._disc
        watch = FaultWatch(self._situation, copy, [disc])
        bodies, calm = copy.bodies, 0
        touched, centre, axis = bodies["touched"], bodies["pos"][disc], bodies["axis"][disc]
        for _ in range(MOST_GLANCES):
            before = centre.tolist()
            copy.advance(GLANCE)
            if touched.any() or is_flat(math.degrees(math.acos(min(1.0, abs(axis[2]))))):
                return False
            calm = calm + 1 if math.dist(before, centre.tolist()) < CALM else 0
            if calm == CALM_GLANCES:
                break
        return not watch.glance() and self._is_proper()

    def _is_proper(self) -> bool:
        copy, situation = self._copy, self._situation
        pose_now = copy.poses()[self._disc].tolist()
        leaner = Stack((self._disc,), tuple(pose_now[:3]), tuple(pose_now[3:]))
        holder = copy.main_support(self._disc)
        support = None if holder is None else piece_with(situation.board, holder)
        shown = support.colour if support else None
        is_proper = is_proper_lean(leaner.tilt, face_of(leaner), shown, situation.colour)
        return is_proper and not leaner.is_out(situation.disc_set)
