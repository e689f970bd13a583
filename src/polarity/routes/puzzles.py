"""The routes of the puzzles. Their tries are played as in any room."""

from polarity.rooms.messages import RoomCreated
from polarity.rooms.operations import puzzles
from polarity.rooms.operations.puzzles import PuzzleChoice, PuzzleList, PuzzleProgress
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Visit
from polarity.routes.declaring import Address, Router

router = Router("/api/puzzles")


@router.get("", needs_physics="never")
async def list_puzzles(day: int = 0) -> PuzzleList:
    """`day` is the caller's own date, in days since 1 January 1970."""
    return puzzles.listing(day)


@router.post("", status=201)
async def open_puzzle(choice: PuzzleChoice, rooms: Rooms, address: Address) -> RoomCreated:
    """An unsaved room, at that puzzle's position."""
    return puzzles.create(rooms, choice, address)


@router.get("/{code}")
async def get_puzzle_progress(visit: Visit) -> PuzzleProgress:
    return puzzles.progress(visit)


@router.post("/{code}/retry")
async def retry_puzzle(visit: Visit) -> PuzzleProgress:
    """Start again, with another tremor."""
    return await puzzles.retry(visit)
