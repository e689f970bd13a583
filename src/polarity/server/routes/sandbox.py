"""The HTTP routes of a sandbox. Its tries are played as in any room."""

from fastapi import APIRouter

from polarity.learning.sandbox import Holding
from polarity.rooms.messages import RoomCreated, SetAskedFor
from polarity.rooms.operations import sandbox
from polarity.rooms.operations.sandbox import RedDisc, SandboxState
from polarity.server.routes.dependencies import (
    FILE_BODY,
    REFUSED,
    Address,
    AllRooms,
    File,
    TheVisit,
)

router = APIRouter(prefix="/api/sandboxes", responses=REFUSED)


@router.post("", status_code=201)
async def create_sandbox(
    rooms: AllRooms, address: Address, request: SetAskedFor | None = None
) -> RoomCreated:
    """An unsaved room, with six bases and the red disc."""
    return await sandbox.create(rooms, request or SetAskedFor(), address)


@router.get("/{code}")
async def get_sandbox(visit: TheVisit) -> SandboxState:
    return sandbox.state(visit)


@router.put("/{code}/hand")
async def take_up(holding: Holding, visit: TheVisit) -> SandboxState:
    return await sandbox.take_up(visit, holding)


@router.put("/{code}/red")
async def place_red_disc(red: RedDisc, visit: TheVisit) -> SandboxState:
    return await sandbox.place_red_disc(visit, red)


@router.put("/{code}/scene", openapi_extra=FILE_BODY)
async def load_scene(file: File, visit: TheVisit, *, undoable: bool = True) -> SandboxState:
    """With `undoable=false`, the scene is the first position, as when a saved mat is laid again."""
    return await sandbox.load_scene(visit, file, undoable=undoable)


@router.post("/{code}/clear")
async def clear_the_mat(visit: TheVisit) -> SandboxState:
    """It goes back to the disc set that it began with, too."""
    return await sandbox.clear(visit)


@router.post("/{code}/undo")
async def undo(visit: TheVisit) -> SandboxState:
    return await sandbox.undo(visit)
