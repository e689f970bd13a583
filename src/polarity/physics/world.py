"""Discs on a mat, moving through time."""

import math
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from polarity.physics.arrays import Floats, Mask, Records
from polarity.physics.budget import Budget
from polarity.physics.disc_set import DiscSet
from polarity.physics.field import MM, prepare
from polarity.physics.gesture import FRAME
from polarity.physics.kernels import queries, stepping
from polarity.physics.kernels.layout import BODY, CONTACT, GRAVITY, RUN
from polarity.physics.stack import Stack, Vector, depth_of

PATIENCE = 10.0  # s before a board that will not rest is damped
DAMPED_SECONDS = 3.0
FORCED_DAMPING = 15.0  # per second; gentle, so that a fall under way is not frozen in the air
TOUCHING = 0.05  # mm
SPARE_CONTACTS, CONTACTS_A_DISC = 1000, 24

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
        stacks = list(stacks)
        capacity = max([capacity, *(max(stack.discs) + 1 for stack in stacks)])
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
        self._run["longest_step"] = self._run["last_step"] = longest_step
        self._run["may_sleep"] = may_sleep
        self._touched_before: frozenset[int] = frozenset()
        self.add(stacks)
        self._seen = np.hstack([self.bodies["pos"], self.bodies["axis"]])
        for cluster in self.clusters():
            self.bodies["kin"][list(cluster)] = min(cluster)

    def add(self, stacks: Sequence[Stack]) -> None:
        roots = [stack.discs[0] for stack in stacks]
        discs = [disc for stack in stacks for disc in stack.discs]
        axes = np.array([stack.axis for stack in stacks], float).reshape(-1, 3)
        bodies = self.bodies
        bodies[discs] = np.zeros((), BODY)
        bodies["root"][discs] = [stack.discs[0] for stack in stacks for _ in stack.discs]
        bodies["kin"][discs] = bodies["root"][discs]
        bodies["level"][discs] = [level for stack in stacks for level in range(len(stack.discs))]
        bodies["count"][roots] = [len(stack.discs) for stack in stacks]
        bodies["pos"][roots] = np.array([stack.centre for stack in stacks]).reshape(-1, 3) * MM
        bodies["axis"][roots] = axes / np.linalg.norm(axes, axis=1, keepdims=True)
        self.refresh()

    def take(self, discs: Iterable[int]) -> None:
        """Take discs off. What is left of a stack closes up where it stood."""
        taken = set(discs)
        self._touched_before = self.touched()
        remains = []
        for stack in self.stacks():
            if not taken.isdisjoint(stack.discs):
                self.bodies[list(stack.discs)] = np.zeros((), BODY)
                self.bodies["root"][list(stack.discs)] = -1
                if kept := tuple(disc for disc in stack.discs if disc not in taken):
                    rest = Stack(kept, stack.centre, stack.axis)
                    sink = stack.depth(self.disc_set) - rest.depth(self.disc_set)
                    remains.append(Stack(kept, (*stack.spot, stack.centre[2] - sink), stack.axis))
        self.add(remains)

    def refresh(self) -> None:
        """To be called after writing to `bodies`."""
        self._run["quiet"] = self._run["contacts"] = self._run["all_asleep"] = 0
        self.budget.spend(queries.refresh(self._spec, self._table, self.bodies))

    def advance(self, seconds: float, *, times: int = 1, until_rest: bool = False) -> bool:
        """Returns whether the board is at rest."""
        at_rest = False
        while times:
            elapsed, at_rest, work, times = stepping.advance(
                self._spec,
                self._table,
                self._run,
                self.bodies,
                self._contacts,
                float(seconds),  # An int would compile the kernels a second time.
                times,
                until_rest,
            )
            self.seconds += elapsed
            self.budget.spend(work)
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
        bodies = self.bodies
        members: dict[int, list[int]] = {}
        roots = bodies["root"].tolist()
        wanted = set(roots if holding is None else bodies["root"][holding].tolist()) - {-1}
        for disc in np.argsort(bodies["level"], kind="stable").tolist():
            if roots[disc] in wanted:
                members.setdefault(roots[disc], []).append(disc)
        centres, axes = (bodies["pos"] / MM).tolist(), bodies["axis"].tolist()
        return [
            Stack(tuple(discs), tuple(centres[root]), tuple(axes[root]))
            for root, discs in members.items()
        ]

    def poses(self) -> Floats:
        """A row for each disc: its centre in millimetres, then its axis. NaN if it is not there."""
        poses = np.full((len(self.bodies), 6), np.nan)
        queries.disc_poses(self._spec, self.bodies, poses)
        poses[:, :3] /= MM
        return poses

    def has_shifted(self, leeway: float) -> bool:
        """Whether discs have touched, or one has moved `leeway` mm since this last said so."""
        return queries.has_shifted(self.bodies, self._seen, leeway * MM)

    def gaps(self, within: float = TOUCHING) -> dict[tuple[int, int], float]:
        """Bodies nearer each other than `within` mm, each named by one of its discs."""
        scratch = np.empty_like(self._contacts[0])
        count = queries.list_contacts(self._spec, self.bodies, within * MM, scratch)
        gaps: dict[tuple[int, int], float] = {}
        for first, second, gap in scratch[["first", "second", "gap"]][:count].tolist():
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
        return self._touched_before.union(np.flatnonzero(self.bodies["touched"]).tolist())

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
        return self._raising(disc, *self.wrench(disc))

    def is_gripped(self, disc: int) -> bool:
        """Whether friction can keep the body that a disc is in from sliding or rolling."""
        root = int(self.bodies["root"][disc])
        return math.isfinite(queries.imbalance_of(self._spec, self.bodies, root))

    def main_support(self, disc: int) -> int | None:
        """A disc of the body that does most to hold this one up."""
        root = int(self.bodies["root"][disc])
        raising = {
            other: self._raising(
                disc, *queries.wrench_from(self._spec, self._table, self.bodies, other, root)
            )
            for other in np.flatnonzero(self.bodies["count"]).tolist()
            if other != root
        }
        return max(raising, key=raising.__getitem__, default=None)

    def _body_of(self, disc: int) -> np.void:
        body: np.void = self.bodies[self.bodies["root"][disc]]
        return body

    def _raising(self, disc: int, force: Vector, torque: Vector) -> float:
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
        return float(moment / (self.weight(disc) * max(run, radius / 10)))
