"""The HTTP routes of the tutorial. Its tries are played as in any room."""

from fastapi import APIRouter

from polarity.game.model.values import Model, Shown
from polarity.learning.lessons import LessonName
from polarity.learning.tutorial import Cause, Stage, Tutorial
from polarity.rooms.messages import RoomCreated
from polarity.rooms.solo_room import solo_room
from polarity.rules.bets import Bet
from polarity.server.routes.dependencies import REFUSED, Address, AllRooms, TheCaller, TheRoom

router = APIRouter(prefix="/api/tutorials", responses=REFUSED)


class NewLesson(Model):
    lesson: LessonName
    bet: Bet | None = None
    """For the lesson on the score."""


class Progress(Shown):
    version: int
    """Of the view that this goes with."""
    lesson: LessonName
    stage: Stage
    cause: Cause | None


@router.post("", status_code=201)
async def create_tutorial(rooms: AllRooms, address: Address) -> RoomCreated:
    """An unsaved room, at the first lesson."""
    room, token = await rooms.create_tutorial(address)
    return RoomCreated(code=room.code, token=token)


@router.get("/{code}")
async def get_progress(room: TheRoom, caller: TheCaller) -> Progress:
    return _progress(solo_room(room, caller, Tutorial).activity)


@router.put("/{code}/lesson")
async def begin_lesson(request: NewLesson, room: TheRoom, caller: TheCaller) -> Progress:
    table = solo_room(room, caller, Tutorial)
    await table.change(lambda now: Tutorial.begin(request.lesson, now.game.setup.seed, request.bet))
    return _progress(table.activity)


@router.post("/{code}/retry")
async def retry_lesson(room: TheRoom, caller: TheCaller) -> Progress:
    """Take back the try that failed."""
    table = solo_room(room, caller, Tutorial)
    await table.change(Tutorial.retried)
    return _progress(table.activity)


def _progress(now: Tutorial) -> Progress:
    return Progress(version=now.game.version, lesson=now.lesson, stage=now.stage, cause=now.cause)
