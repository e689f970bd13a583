"""Going through the tutorial. Its tries are played as in any room."""

from functools import partial

from polarity.game.model.values import Model, Shown
from polarity.learning.lessons import LessonName, suits_the_lessons
from polarity.learning.tutorial import Cause, Stage, Tutorial
from polarity.physics.disc_set import DiscSet
from polarity.physics.named_sets import CLASSIC, NAMED_SETS
from polarity.rooms import unsaved
from polarity.rooms.messages import RoomCreated, SetAskedFor
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Visit
from polarity.rooms.solo_room import solo_room
from polarity.rooms.workers import Urgency
from polarity.rules.bets import Bet
from polarity.rules.editions import Edition
from polarity.rules.errors import BadValueError


class NewLesson(Model):
    lesson: LessonName
    bet: Bet | None = None
    """For the lesson on the score."""
    preset: Edition = "original"


class Progress(Shown):
    version: int
    """Of the view that this goes with."""
    lesson: LessonName
    stage: Stage
    cause: Cause | None


async def create(rooms: Rooms, request: SetAskedFor, address: str = "") -> RoomCreated:
    disc_set = await _set_for(rooms, request)
    unsaved.admit(rooms, address)
    job = partial(Tutorial.begin, "lean", disc_set, rooms.practice_seed())
    return unsaved.open_solo_room(rooms, await rooms.services.workers.run(Urgency.VERDICT, job))


def progress(visit: Visit) -> Progress:
    return _progress_of(solo_room(visit, Tutorial).activity)


async def begin_lesson(visit: Visit, request: NewLesson) -> Progress:
    def begun(now: Tutorial) -> Tutorial:
        setup = now.game.setup
        return Tutorial.begin(request.lesson, setup.set, setup.seed, request.bet, request.preset)

    return _progress_of(await solo_room(visit, Tutorial).change(begun))


async def retry(visit: Visit) -> Progress:
    return _progress_of(await solo_room(visit, Tutorial).change(Tutorial.retried))


async def _set_for(rooms: Rooms, request: SetAskedFor) -> DiscSet:
    """The set that a game would get, if the lessons can be laid with it; else the one asked for."""
    if request.set is None:
        return CLASSIC
    for disc_set in (await rooms.disc_set_for(request), request.set):
        suits = partial(suits_the_lessons, disc_set)
        if disc_set in NAMED_SETS.values() or await rooms.services.workers.run(
            Urgency.EXTRA, suits
        ):
            return disc_set
    raise BadValueError(
        "bad_set", "with this set, the lessons' pieces do not stay as they are laid"
    )


def _progress_of(now: Tutorial) -> Progress:
    return Progress(version=now.game.version, lesson=now.lesson, stage=now.stage, cause=now.cause)
