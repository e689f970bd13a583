"""The same discs in MuJoCo, which does the contact and the motion. The magnets' forces are ours.

MuJoCo's rolling friction would resist tipping too, so the mat's rolling resistance is applied as a
torque instead: an elastic-plastic spring with our limit. The mat's damping is applied likewise.
The whole loop is compiled, so no Python runs between steps.
"""

import ctypes
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import mujoco
import numba
import numpy as np

from polarity.physics.disc_set import DiscSet
from polarity.physics.field import MM
from polarity.physics.kernels.bodies import clearance, hinge_of, momentum, rocking, sine_of_tilt
from polarity.physics.kernels.collisions import (
    DISC_FRICTION,
    RESTING_ARM,
    ROLLING_ARM,
    ROLLING_FROM,
)
from polarity.physics.kernels.footing import LEVEL, imbalance
from polarity.physics.kernels.forces import sum_forces
from polarity.physics.kernels.layout import GRAVITY, Array, new_pairs
from polarity.physics.kernels.queries import refresh
from polarity.physics.kernels.stepping import MAT_DAMPING
from polarity.physics.kernels.vectors import ZERO, add, along, capped, cross, dot, put, scale, vec
from polarity.physics.stack import Stack
from polarity.physics.world import World

ON_MAT = 3e-4  # m
ROLLING_PHASE = 0.5  # radians that the rolling spring turns through in a step

_LIBRARY = next(Path(mujoco.__file__).parent.glob("*mujoco*.so.*"), None) or next(
    Path(mujoco.__file__).parent.glob("*mujoco*.d*l*")
)
_mj_step = ctypes.CFUNCTYPE(None, ctypes.c_size_t, ctypes.c_size_t)(
    ("mj_step", ctypes.CDLL(str(_LIBRARY)))
)


@dataclass(frozen=True)
class Settings:
    step: float = 1e-3
    cone: str = "elliptic"
    solver: str = "Newton"
    impratio: float = 10
    noslip: int = 0
    sleep: bool = False
    """MuJoCo wakes whatever has a force applied, so none is, to a base that the mat holds."""


@numba.njit  # type: ignore[untyped-decorator]
def _rotate(quat: Array, v: Array) -> Array:
    twice = scale(cross(vec(quat[1:]), v), 2.0)
    return add(along(v, twice, quat[0]), cross(vec(quat[1:]), twice))


@numba.njit  # type: ignore[untyped-decorator]
def _run(pointers: Array, state: Array, ours: Array, step: float, steps: int, sleep: bool) -> None:
    (qpos, qvel, applied, rolling), (specs, table, _, bodies, _, rolls, pairs) = state, ours
    everyone = rolls[0][: len(bodies)]
    spec = specs[0]
    for _ in range(steps):
        for i in range(len(bodies)):
            put(bodies[i].pos, vec(qpos[i]))
            put(bodies[i].axis, _rotate(qpos[i, 3:], (0.0, 0.0, 1.0)))
        sum_forces(spec, table, bodies, pairs, everyone, everyone)
        for i in range(len(bodies)):
            body, spin = bodies[i], _rotate(qpos[i, 3:], vec(qvel[i, 3:]))
            body.crowded = body.close
            force, torque = vec(body.force), vec(body.torque)
            if clearance(spec, body) < ON_MAT:
                torque = along(torque, momentum(body, rocking(body, spin)), -MAT_DAMPING)
                if sine_of_tilt(body) > 10 * LEVEL:
                    hinge, inertia = hinge_of(body), min(body.tip_inertia, body.spin_inertia)
                    roll = along(spin, hinge, -dot(spin, hinge))
                    arm = ROLLING_ARM if dot(roll, roll) > ROLLING_FROM**2 else RESTING_ARM
                    limit = arm * max(0.0, body.mass * GRAVITY - force[2])
                    spring = along(vec(rolling[i]), roll, -inertia * ROLLING_PHASE**2 / step)
                    put(rolling[i], capped(along(spring, hinge, -dot(spring, hinge)), limit))
                    damped = along(vec(rolling[i]), roll, -inertia * ROLLING_PHASE / step)
                    torque = add(torque, capped(damped, limit))
                elif sleep and dot(spin, spin) < 1e-4 and imbalance(spec, body) == 0:
                    force = torque = ZERO
            put(applied[i], force)
            put(applied[i, 3:], torque)
        _mj_step(pointers[0], pointers[1])


class MujocoMat:
    def __init__(self, disc_set: DiscSet, stacks: Sequence[Stack], settings: Settings) -> None:
        self._stacks, self._settings = stacks, settings
        self._model = mujoco.MjModel.from_xml_string(_xml(disc_set, stacks, settings))
        self._data = mujoco.MjData(self._model)
        specs, table, runs, slots, contacts, rolls, _ = World(disc_set, stacks).arrays
        bodies = slots[[stack.discs[0] for stack in stacks]]
        # The world's own pairs name slots that these bodies no longer have.
        self._ours: Array = (specs, table, runs, bodies, contacts, rolls, new_pairs(len(slots)))
        refresh(*self._ours)

    def advance(self, seconds: float) -> None:
        data, step = self._data, self._settings.step
        rolling = np.zeros((len(self._stacks), 3))
        state = (data.qpos.reshape(-1, 7), data.qvel.reshape(-1, 6), data.xfrc_applied[1:], rolling)
        pointers = (self._model._address, data._address)
        _run(pointers, state, self._ours, step, round(seconds / step), self._settings.sleep)

    def stacks(self) -> list[Stack]:
        return [
            Stack(stack.discs, tuple(pose[:3] / MM), _rotate(pose[3:], (0.0, 0.0, 1.0)))
            for stack, pose in zip(self._stacks, self._data.qpos.reshape(-1, 7), strict=True)
        ]


def _xml(disc_set: DiscSet, stacks: Sequence[Stack], settings: Settings) -> str:
    def body(stack: Stack) -> str:
        count, centre = len(stack.discs), " ".join(str(part * MM) for part in stack.centre)
        size = f"{disc_set.radius * MM} {count * disc_set.thickness * MM / 2}"
        return f"""<body pos="{centre}" zaxis="{" ".join(map(str, stack.axis))}"><freejoint/>
          <geom type="cylinder" size="{size}" mass="{count * disc_set.mass / 1000}"/></body>"""

    return f"""<mujoco>
      <option timestep="{settings.step}" gravity="0 0 {-GRAVITY}" cone="{settings.cone}"
        solver="{settings.solver}" impratio="{settings.impratio}" tolerance="1e-6"
        noslip_iterations="{settings.noslip}">
        <flag sleep="{"enable" if settings.sleep else "disable"}"/></option>
      <default><geom friction="{DISC_FRICTION}" solref="{2 * settings.step} 1"
        solimp="0.99 0.999 0.001"/></default>
      <worldbody>
        <geom type="plane" size="0 0 1" priority="1" friction="{disc_set.friction}"/>
        {"".join(map(body, stacks))}
      </worldbody></mujoco>"""
