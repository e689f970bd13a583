"""The routes of the lesson for a whole table. They belong to no room."""

from polarity.learning.demonstrations import Demonstration, DemonstrationName
from polarity.rooms.answers import JsonOf
from polarity.rooms.messages import PlannedTable
from polarity.rooms.operations import lesson
from polarity.rooms.operations.lesson import TableLesson
from polarity.rooms.registry import Rooms
from polarity.routes.declaring import Router

router = Router("/api/lesson")


@router.post("", needs_physics="never")
async def plan_a_lesson(table: PlannedTable) -> TableLesson:
    """What a table plays by, and what its short practice game does."""
    return lesson.plan(table)


@router.post("/{name}")
async def film_a_demonstration(
    name: DemonstrationName, table: PlannedTable, rooms: Rooms
) -> JsonOf[Demonstration]:
    """A stored gesture, played by the physics and judged by that table's rules."""
    return await lesson.demonstration(rooms, name, table)
