"""The lesson for a whole table. It needs no room."""

from dataclasses import replace

from polarity.game.model.values import Shown
from polarity.game.table_rules import TableRules, table_rules_of
from polarity.learning.demonstrations import Demonstration, DemonstrationName, demonstrate
from polarity.rooms.answers import JsonOf, json_of
from polarity.rooms.messages import PlannedTable
from polarity.rooms.operations.calculator import explain_rules
from polarity.rooms.registry import Rooms
from polarity.rooms.workers import Urgency

PRACTICE_HAND = 3  # discs: a few turns each, in both colours


class TableLesson(Shown):
    table: TableRules
    practice: TableRules
    """The short game that follows the lesson."""


def plan(planned: PlannedTable) -> TableLesson:
    table = explain_rules(planned)
    discs = table.deal.bases + len(set(table.sides)) * min(PRACTICE_HAND, table.deal.hand)
    rules = replace(table.rules, discs=discs, red="forgiving")
    return TableLesson(table=table, practice=table_rules_of(table.seats, rules))


async def demonstration(
    rooms: Rooms, name: DemonstrationName, planned: PlannedTable
) -> JsonOf[Demonstration]:
    table = explain_rules(planned)
    return await rooms.services.workers.run(
        Urgency.EXTRA, lambda: json_of(demonstrate(name, table.seats, table.rules))
    )
