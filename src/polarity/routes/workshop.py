"""The workshop's route. It belongs to no room."""

from polarity.rooms.messages import PlannedTable
from polarity.rooms.operations import workshop
from polarity.rooms.operations.workshop import Comparison
from polarity.rooms.registry import Rooms
from polarity.routes.declaring import Router

router = Router("/api")


@router.post("/workshop", needs_physics="never")
async def compare_with_the_original(table: PlannedTable, rooms: Rooms) -> Comparison:
    """A sample of bot games, scored under a table's rules and under the variant as written."""
    return await workshop.compare(rooms, table)
