"""The HTTP routes of a sandbox. Its tries are played as in any room."""

import io
from typing import Any

from fastapi import APIRouter, Request

from polarity.formats.errors import FormatError
from polarity.formats.scene import read_scene
from polarity.formats.scene_position import playable, scene_of
from polarity.game.model.values import Model, Shown
from polarity.learning.sandbox import Holding, Sandbox
from polarity.rooms.messages import RoomCreated
from polarity.rooms.refusals import Refusal
from polarity.rooms.solo_room import solo_room
from polarity.rules.pieces import RedFace
from polarity.server.routes.dependencies import (
    FILE_BODY,
    REFUSED,
    Address,
    AllRooms,
    TheCaller,
    TheRoom,
)

router = APIRouter(prefix="/api/sandboxes", responses=REFUSED)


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


@router.post("", status_code=201)
async def create_sandbox(rooms: AllRooms, address: Address) -> RoomCreated:
    """An unsaved room, with six bases and the red disc."""
    room, token = rooms.create_sandbox(address)
    return RoomCreated(code=room.code, token=token)


@router.get("/{code}")
async def get_sandbox(room: TheRoom, caller: TheCaller) -> SandboxState:
    return _state(solo_room(room, caller, Sandbox).activity)


@router.put("/{code}/hand")
async def take_up(holding: Holding, room: TheRoom, caller: TheCaller) -> SandboxState:
    table = solo_room(room, caller, Sandbox)
    await table.change(lambda sandbox: sandbox.taking_up(holding))
    return _state(table.activity)


@router.put("/{code}/red")
async def place_red_disc(red: RedDisc, room: TheRoom, caller: TheCaller) -> SandboxState:
    table = solo_room(room, caller, Sandbox)
    await table.change(lambda sandbox: sandbox.with_red(red.face))
    return _state(table.activity)


@router.put("/{code}/scene", openapi_extra=FILE_BODY)
async def load_scene(request: Request, room: TheRoom, caller: TheCaller) -> SandboxState:
    table, file = solo_room(room, caller, Sandbox), await request.body()
    await table.change(lambda sandbox: _with_scene(sandbox, file))
    return _state(table.activity)


@router.post("/{code}/clear")
async def clear_the_mat(room: TheRoom, caller: TheCaller, rooms: AllRooms) -> SandboxState:
    """It goes back to the server's disc set too."""
    table = solo_room(room, caller, Sandbox)
    await table.change(lambda sandbox: sandbox.cleared(rooms.disc_set))
    return _state(table.activity)


@router.post("/{code}/undo")
async def undo(room: TheRoom, caller: TheCaller) -> SandboxState:
    table = solo_room(room, caller, Sandbox)
    await table.change(Sandbox.undone)
    return _state(table.activity)


def _with_scene(sandbox: Sandbox, file: bytes) -> Sandbox:
    try:
        scene = read_scene(io.BytesIO(file))
    except FormatError as error:
        raise Refusal("bad_scene", str(error)) from None
    return sandbox.showing(scene.disc_set, *playable(scene))


def _state(sandbox: Sandbox) -> SandboxState:
    game = sandbox.game
    return SandboxState(
        version=game.version,
        holding=sandbox.holding,
        can_undo=bool(sandbox.past),
        scene=scene_of(game.setup.set, game.board),
    )
