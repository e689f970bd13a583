"""The routes of the coach's review."""

from polarity.coach.answers import Finding, Review
from polarity.rooms.answers import JsonOf
from polarity.rooms.messages import Practice
from polarity.rooms.operations import reviews
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Visit
from polarity.routes.declaring import Address, Router

router = Router("/api/rooms/{code}")


@router.get("/review", needs_physics="always")
async def get_review(visit: Visit) -> JsonOf[Review]:
    """Once the game is over, the chances at each step of its replay, and the steps to examine."""
    return await reviews.review(visit)


@router.get("/review/{step}")
async def get_finding(visit: Visit, step: int) -> JsonOf[Finding]:
    """What one of the review's `suspects` cost, and why. It may take seconds."""
    return await reviews.finding(visit, step)


@router.post("/review/{step}/retry", status=201)
async def create_retry(rooms: Rooms, visit: Visit, step: int, address: Address) -> Practice:
    """Play again from just before a step, against bots, in a room that is not saved."""
    return await reviews.retry(rooms, visit, step, address)
