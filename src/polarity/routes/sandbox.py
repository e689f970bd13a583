"""The routes of a sandbox. Its tries are played as in any room."""

from polarity.learning.sandbox import Holding
from polarity.rooms.messages import RoomCreated, SetAskedFor
from polarity.rooms.operations import sandbox
from polarity.rooms.operations.sandbox import RedDisc, SandboxState
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Visit
from polarity.routes.declaring import Address, File, Router

router = Router("/api/sandboxes")


@router.post("", status=201)
async def create_sandbox(
    rooms: Rooms, address: Address, request: SetAskedFor | None = None
) -> RoomCreated:
    """An unsaved room, with six bases and the red disc."""
    return await sandbox.create(rooms, request or SetAskedFor(), address)


@router.get("/{code}")
async def get_sandbox(visit: Visit) -> SandboxState:
    return sandbox.state(visit)


@router.put("/{code}/hand")
async def take_up(holding: Holding, visit: Visit) -> SandboxState:
    return await sandbox.take_up(visit, holding)


@router.put("/{code}/red")
async def place_red_disc(red: RedDisc, visit: Visit) -> SandboxState:
    return await sandbox.place_red_disc(visit, red)


@router.put("/{code}/scene")
async def load_scene(file: File, visit: Visit, *, undoable: bool = True) -> SandboxState:
    """With `undoable=false`, the scene is the first position, as when a saved mat is laid again."""
    return await sandbox.load_scene(visit, file, undoable=undoable)


@router.post("/{code}/clear")
async def clear_the_mat(visit: Visit) -> SandboxState:
    """It goes back to the disc set that it began with, too."""
    return await sandbox.clear(visit)


@router.post("/{code}/undo")
async def undo(visit: Visit) -> SandboxState:
    return await sandbox.undo(visit)
