"""Choosing a puzzle and solving it. Its tries are played as in any room."""

from typing import Annotated

from pydantic import Field

from polarity.analysis.grips import Grip
from polarity.game.model.values import Model, Shown
from polarity.learning.tutorial import Cause, Stage
from polarity.puzzles.collection import puzzle_of_day, shipped
from polarity.puzzles.puzzle import Grade, PuzzleKind
from polarity.puzzles.solving import Shortfall, Solving
from polarity.rooms import unsaved
from polarity.rooms.errors import NotFoundError
from polarity.rooms.messages import RoomCreated
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Visit
from polarity.rooms.solo_room import solo_room


class ListedPuzzle(Shown):
    id: str
    kind: PuzzleKind
    grade: Grade


class PuzzleList(Shown):
    puzzles: tuple[ListedPuzzle, ...]
    daily: str
    """The id of that day's puzzle."""


class PuzzleChoice(Model):
    id: Annotated[str, Field(max_length=100)]


class PuzzleProgress(Shown):
    version: int
    """Of the view that this goes with."""
    stage: Stage
    cause: Cause | Shortfall | None
    clue: Grip | None
    """The stored solution's move for the duty at hand. Null if it has none from here."""


def listing(day: int) -> PuzzleList:
    listed = (ListedPuzzle(id=p.id, kind=p.position.kind, grade=p.grade) for p in shipped())
    return PuzzleList(puzzles=tuple(listed), daily=puzzle_of_day(day).id)


def create(rooms: Rooms, choice: PuzzleChoice, address: str = "") -> RoomCreated:
    puzzle = next((puzzle for puzzle in shipped() if puzzle.id == choice.id), None)
    if puzzle is None:
        raise NotFoundError("no_such_puzzle", "there is no puzzle with that id")
    unsaved.admit(rooms, address)
    solving = Solving.begin(puzzle.position, rooms.practice_seed(), puzzle.solution)
    return unsaved.open_solo_room(rooms, solving)


def progress(visit: Visit) -> PuzzleProgress:
    return _progress_of(solo_room(visit, Solving).activity)


async def retry(visit: Visit) -> PuzzleProgress:
    return _progress_of(await solo_room(visit, Solving).change(Solving.again))


def _progress_of(now: Solving) -> PuzzleProgress:
    return PuzzleProgress(version=now.game.version, stage=now.stage, cause=now.cause, clue=now.clue)
