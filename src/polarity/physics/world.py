"""Discs on a mat, moving through time."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from polarity.physics.arrays import Floats, Mask, Records
from polarity.physics.budget import Budget
from polarity.physics.disc_set import DiscSet
from polarity.physics.field import MM, prepare
from polarity.physics.gesture import FRAME
from polarity.physics.kernels import queries, running, stepping
from polarity.physics.kernels.layout import BODY, CONTACT, FINGERS, GRAVITY, RUN, Pairs, new_pairs
from polarity.physics.stack import AXIS_PLACES, PACKED_FLOATS, PLACES, Stack, Vector, depth_of

PATIENCE = 10.0  # s before a board that will not rest is damped
DAMPED_SECONDS = 3.0
FORCED_DAMPING = 15.0  # per second; gentle, so that a fall under way is not frozen in the air
TOUCHING = 0.05  # mm
SPARE_CONTACTS, CONTACTS_A_DISC = 1000, 24

_NO_ERRAND = (np.zeros(1, FINGERS), np.zeros((0, 0, 0)), np.zeros((0, 6)), np.zeros((0, 6)), 0.0)

Observer = Callable[["World"], None]


class World:
    """A simulation. Discs are numbered by the caller, from 0 to `capacity` − 1.

    Whatever moves or changes it raises WorkLimitError once its budget is spent.
    """

    def __init__(
        self,
        disc_set: DiscSet,
        stacks: Iterable[Stack],
        *,
        capacity: int = 0,
        budget: Budget | None = None,
        may_sleep: bool = True,
        longest_step: float = stepping.LONGEST_STEP,
    ) -> None:
        rows = _rows_of(stacks)
        capacity = max(capacity, int(rows[:, 0].max(initial=-1)) + 1)
        self.disc_set = disc_set
        self.budget = budget or Budget()
        self.seconds = 0.0
        self.observer: Observer | None = None
        """Called after each `FRAME` of settling, or of the fingers' move."""
        self.bodies: Records = np.zeros(capacity, BODY)
        self.bodies["root"] = -1
        self._spec, self._table = prepare(disc_set)
        self._contacts = np.empty((2, SPARE_CONTACTS + CONTACTS_A_DISC * capacity), CONTACT)
        self._run = np.zeros(1, RUN)
        run = self._run[0]
        run["longest_step"], run["last_step"], run["may_sleep"] = (
            longest_step,
            longest_step,
            may_sleep,
        )
        lists = (np.empty((2, capacity), np.uint32), new_pairs(capacity))
        self.arrays: tuple[Records, Any, Records, Records, Records, Any, Pairs] = (
            self._spec,
            self._table,
            self._run,
            self.bodies,
            self._contacts,
            *lists,
        )
        """The first arguments of the kernels that make time pass."""
        self._touched_before: frozenset[int] = frozenset()
        queries.place(self.bodies, rows)
        self.refresh()
        self.seen = np.concatenate([self.bodies["pos"], self.bodies["axis"]], axis=1)
        """Each body's pose when `has_shifted` was last true."""
        for cluster in self.clusters() if self.gaps() else ():
            self.bodies["kin"][list(cluster)] = min(cluster)

    def add(self, stacks: Sequence[Stack]) -> None:
        rows = _rows_of(stacks)
        self._clear(rows[:, 0].astype(int))
        queries.place(self.bodies, rows)
        self.refresh()

    def take(self, discs: Iterable[int]) -> None:
        """Take discs off. What is left of a stack closes up where it stood."""
        taken = set(discs)
        self._touched_before = self.touched()
        remains = []
        concerned = np.array([disc in taken for disc in range(len(self.bodies))], bool)
        for stack in self.stacks(holding=concerned):
            self._clear(list(stack.discs))
            if kept := tuple(disc for disc in stack.discs if disc not in taken):
                rest = Stack(kept, stack.centre, stack.axis)
                sink = stack.depth(self.disc_set) - rest.depth(self.disc_set)
                remains.append(Stack(kept, (*stack.spot, stack.centre[2] - sink), stack.axis))
        self.add(remains)

    def _clear(self, slots: Any) -> None:
        # As bytes: NumPy would write each field of each record in turn.
        self.bodies.view(np.uint8).reshape(-1, BODY.itemsize)[slots] = 0
        self.bodies["root"][slots] = -1

    def refresh(self) -> None:
        """To be called after writing to `bodies`."""
        self.budget.spend(queries.refresh(*self.arrays))

    def advance(self, seconds: float, *, times: int = 1, until_rest: bool = False) -> bool:
        """Returns whether the board is at rest."""
        while True:
            elapsed, at_rest, work, times = running.advance(
                *self.arrays,
                _NO_ERRAND,
                float(seconds),  # An int would compile the kernels a second time.
                times,
                until_rest,
            )
            self.seconds += elapsed
            self.budget.spend(work)
            if at_rest or not times:
                return at_rest

    def settle(self) -> bool:
        """Run until the board rests. Returns whether it did so without being damped."""
        if self._run_to_rest(PATIENCE):
            return True
        self._run["damping"] = FORCED_DAMPING
        self._run_to_rest(DAMPED_SECONDS)
        self._run["damping"] = self.bodies["vel"] = self.bodies["spin"] = 0
        return False

    def _run_to_rest(self, seconds: float) -> bool:
        # Frame by frame whether or not anyone looks, so that looking changes nothing.
        frames = round(seconds / FRAME)
        if self.observer is None:
            return self.advance(FRAME, times=frames, until_rest=True)
        for _ in range(frames):
            at_rest = self.advance(FRAME, until_rest=True)
            self.observer(self)
            if at_rest:
                return True
        return False

    def stacks(self, holding: Mask | None = None) -> list[Stack]:
        """All of them, or those that hold a disc marked in the mask `holding`."""
        return self._stacks(Stack, self.bodies["pos"] / MM, self.bodies["axis"], holding)

    def stack_with(self, disc: int) -> Stack:
        [stack] = self.stacks(holding=np.arange(len(self.bodies)) == disc)
        return stack

    def rounded_stacks(self) -> list[Stack]:
        """As records keep them. One that has not moved is the same object from try to try."""
        centres, axes = self.bodies["pos"] / MM, self.bodies["axis"]
        return self._stacks(_shared_stack, centres.round(PLACES), axes.round(AXIS_PLACES), None)

    def _stacks(
        self, make: Callable[..., Stack], centres: Floats, axes: Floats, holding: Mask | None
    ) -> list[Stack]:
        roots = self.bodies["root"]
        discs = self.bodies["level"].argsort(kind="stable")
        wanted = roots >= 0
        if holding is not None:
            wanted &= (roots[:, None] == roots[holding]).any(axis=1)
        discs = discs[wanted[discs]]
        members: dict[int, list[int]] = {}
        for disc, root in zip(discs.tolist(), roots[discs].tolist(), strict=True):
            members.setdefault(root, []).append(disc)
        rows = list(members)
        parts = (members.values(), centres.take(rows, 0).tolist(), axes.take(rows, 0).tolist())
        return list(map(make, *(map(tuple, part) for part in parts)))

    def poses(self) -> Floats:
        """A row for each disc: its centre in millimetres, then its axis. NaN if it is not there."""
        poses = np.full((len(self.bodies), 6), np.nan)
        queries.disc_poses(self._spec, self.bodies, poses)
        poses[:, :3] /= MM
        return poses

    def has_shifted(self, leeway: float) -> bool:
        """Whether discs have touched, or one has moved `leeway` mm since this last said so."""
        return queries.has_shifted(self.bodies, self.seen, leeway * MM)

    def gaps(self, within: float = TOUCHING) -> dict[tuple[int, int], float]:
        """Bodies nearer each other than `within` mm, each named by one of its discs."""
        scratch = np.empty(self._contacts.shape[1], CONTACT)
        gaps: dict[tuple[int, int], float] = {}
        if not (count := queries.list_contacts(self._spec, self.bodies, within * MM, scratch)):
            return gaps
        found = (scratch[field][:count].tolist() for field in ("first", "second", "gap"))
        for first, second, gap in zip(*found, strict=True):
            pair = (min(first, second), max(first, second))
            gaps[pair] = min(gap / MM, gaps.get(pair, math.inf))
        return gaps

    def clusters(self) -> list[frozenset[int]]:
        """All the discs, sorted into those that are stacked or touching."""
        labels = self.bodies["root"].copy()
        for first, second in self.gaps():
            labels[labels == labels[second]] = labels[first]
        clusters: dict[int, list[int]] = {}
        for disc, label in enumerate(labels.tolist()):
            if label >= 0:
                clusters.setdefault(label, []).append(disc)
        return [frozenset(discs) for discs in clusters.values()]

    def touched(self) -> frozenset[int]:
        """Discs whose body met one that it did not begin in contact with, however briefly."""
        return self._touched_before.union(self.bodies["touched"].nonzero()[0].tolist())

    def wrench(self, disc: int) -> tuple[Vector, Vector]:
        """The magnets' force (N) and torque (N·m) on the body that a disc is in."""
        body = self._body_of(disc)
        return tuple(body["force"].tolist()), tuple(body["torque"].tolist())

    def weight(self, disc: int) -> float:
        """Of the body that a disc is in, in newtons."""
        return float(self._body_of(disc)["count"] * self.disc_set.mass / 1000 * GRAVITY)

    def height(self, disc: int) -> float:
        """Of the lowest point of the body that a disc is in."""
        body = self._body_of(disc)
        tilt = math.degrees(math.acos(min(1.0, abs(body["axis"][2]))))
        return float(body["pos"][2] / MM - depth_of(self.disc_set, body["count"], tilt))

    def cushion(self, disc: int) -> float:
        """The magnets' moment about a body's low edge over gravity's: at 1 they hold it up."""
        return float(self._raising(disc, *self.wrench(disc)))

    def is_gripped(self, disc: int) -> bool:
        """Whether friction can keep the body that a disc is in from sliding or rolling."""
        root = int(self.bodies["root"][disc])
        return math.isfinite(queries.imbalance_of(self._spec, self.bodies, root))

    def main_support(self, disc: int) -> int | None:
        """A disc of the body that does most to hold this one up."""
        root = int(self.bodies["root"][disc])
        others = [other for other in self.bodies["count"].nonzero()[0].tolist() if other != root]
        if not others:
            return None
        wrenches = np.zeros((len(self.bodies), 6))
        queries.wrenches_on(self._spec, self._table, self.bodies, root, wrenches)
        parts = wrenches[others].T
        strongest: int = others[np.argmax(self._raising(disc, parts[:3], parts[3:]))]
        return strongest

    def _body_of(self, disc: int) -> np.void:
        body: np.void = self.bodies[self.bodies["root"][disc]]
        return body

    def _raising(self, disc: int, force: Any, torque: Any) -> Any:
        """For one force and torque, or for a row of them along each axis."""
        body = self._body_of(disc)
        x, y, cos = (math.copysign(1, body["axis"][2]) * part for part in body["axis"].tolist())
        sin, radius = math.hypot(x, y), self.disc_set.radius * MM
        if sin < 1e-6:
            return 0.0
        ahead_x, ahead_y = -x / sin, -y / sin
        run = radius * cos - body["half_height"] * sin
        rise = radius * sin + body["half_height"] * cos
        moment = torque[0] * ahead_y - torque[1] * ahead_x
        moment += force[2] * run - (force[0] * ahead_x + force[1] * ahead_y) * rise
        # Near upright gravity's arm vanishes, and the ratio would mean nothing.
        return moment / (self.weight(disc) * max(run, radius / 10))


def _rows_of(stacks: Iterable[Stack]) -> Floats:
    packed = bytearray().join([stack.packed for stack in stacks])
    return np.frombuffer(packed).reshape(-1, PACKED_FLOATS)


@lru_cache(maxsize=1024)
def _shared_stack(discs: tuple[int, ...], centre: Vector, axis: Vector) -> Stack:
    """What a stack has cached is then not worked out again for each board that it is on."""
    return Stack(discs, centre, axis)
