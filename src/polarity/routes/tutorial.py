"""The routes of the tutorial. Its tries are played as in any room."""

from polarity.rooms.messages import RoomCreated, SetAskedFor
from polarity.rooms.operations import tutorial
from polarity.rooms.operations.tutorial import NewLesson, Progress
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Visit
from polarity.routes.declaring import Address, Router

router = Router("/api/tutorials")


@router.post("", status=201)
async def create_tutorial(
    rooms: Rooms, address: Address, request: SetAskedFor | None = None
) -> RoomCreated:
    """An unsaved room, at the first lesson."""
    return await tutorial.create(rooms, request or SetAskedFor(), address)


@router.get("/{code}")
async def get_progress(visit: Visit) -> Progress:
    return tutorial.progress(visit)


@router.put("/{code}/lesson")
async def begin_lesson(request: NewLesson, visit: Visit) -> Progress:
    return await tutorial.begin_lesson(visit, request)


@router.post("/{code}/retry")
async def retry_lesson(visit: Visit) -> Progress:
    """Take back the try that failed."""
    return await tutorial.retry(visit)
