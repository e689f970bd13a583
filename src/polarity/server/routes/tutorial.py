"""The HTTP routes of the tutorial. Its tries are played as in any room."""

from fastapi import APIRouter

from polarity.rooms.messages import RoomCreated, SetAskedFor
from polarity.rooms.operations import tutorial
from polarity.rooms.operations.tutorial import NewLesson, Progress
from polarity.server.routes.dependencies import REFUSED, Address, AllRooms, TheVisit

router = APIRouter(prefix="/api/tutorials", responses=REFUSED)


@router.post("", status_code=201)
async def create_tutorial(
    rooms: AllRooms, address: Address, request: SetAskedFor | None = None
) -> RoomCreated:
    """An unsaved room, at the first lesson."""
    return await tutorial.create(rooms, request or SetAskedFor(), address)


@router.get("/{code}")
async def get_progress(visit: TheVisit) -> Progress:
    return tutorial.progress(visit)


@router.put("/{code}/lesson")
async def begin_lesson(request: NewLesson, visit: TheVisit) -> Progress:
    return await tutorial.begin_lesson(visit, request)


@router.post("/{code}/retry")
async def retry_lesson(visit: TheVisit) -> Progress:
    """Take back the try that failed."""
    return await tutorial.retry(visit)
