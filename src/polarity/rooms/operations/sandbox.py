"""Arranging a sandbox. Its tries are played as in any room."""

import io
from collections.abc import Callable
from typing import Any

from polarity.formats.errors import FormatError
from polarity.formats.scene import read_scene
from polarity.formats.scene_position import playable, scene_of
from polarity.game.model.values import Model, Shown
from polarity.learning.sandbox import Holding, Sandbox
from polarity.rooms import unsaved
from polarity.rooms.messages import RoomCreated, SetAskedFor
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Visit
from polarity.rooms.solo_room import solo_room
from polarity.rules.errors import BadValueError
from polarity.rules.pieces import RedFace


class RedDisc(Model):
    face: RedFace | None
    """Null takes it off the mat."""


class SandboxState(Shown):
    version: int
    """Of the view that this goes with."""
    holding: Holding
    can_undo: bool
    scene: dict[str, Any]
    """The mat, as a scene file."""


async def create(rooms: Rooms, request: SetAskedFor, address: str = "") -> RoomCreated:
    disc_set = await rooms.disc_set_for(request)
    unsaved.admit(rooms, address)
    return unsaved.open_solo_room(rooms, Sandbox.new(disc_set, rooms.practice_seed()))


def state(visit: Visit) -> SandboxState:
    return _state_of(solo_room(visit, Sandbox).activity)


async def take_up(visit: Visit, holding: Holding) -> SandboxState:
    return await _change(visit, lambda sandbox: sandbox.taking_up(holding))


async def place_red_disc(visit: Visit, red: RedDisc) -> SandboxState:
    return await _change(visit, lambda sandbox: sandbox.with_red(red.face))


async def load_scene(visit: Visit, file: bytes, *, undoable: bool = True) -> SandboxState:
    def loaded(sandbox: Sandbox) -> Sandbox:
        shown = _with_scene(sandbox, file)
        return shown if undoable else shown.without_past()

    return await _change(visit, loaded)


async def clear(visit: Visit) -> SandboxState:
    return await _change(visit, Sandbox.cleared)


async def undo(visit: Visit) -> SandboxState:
    return await _change(visit, Sandbox.undone)


async def _change(visit: Visit, changed: Callable[[Sandbox], Sandbox]) -> SandboxState:
    return _state_of(await solo_room(visit, Sandbox).change(changed))


def _with_scene(sandbox: Sandbox, file: bytes) -> Sandbox:
    try:
        scene = read_scene(io.BytesIO(file))
    except FormatError as error:
        raise BadValueError("bad_scene", str(error)) from None
    return sandbox.showing(scene.disc_set, *playable(scene))


def _state_of(sandbox: Sandbox) -> SandboxState:
    game = sandbox.game
    return SandboxState(
        version=game.version,
        holding=sandbox.holding,
        can_undo=bool(sandbox.past),
        scene=scene_of(game.setup.set, game.board),
    )
