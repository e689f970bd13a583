"""The workshop, where someone tries rules of their own on a sample of games. It needs no room."""

from polarity.analysis.workshop.appraisal import Appraisal, appraise_rules
from polarity.game.model.values import Shown
from polarity.game.table_rules import TableRules
from polarity.rooms.messages import PlannedTable
from polarity.rooms.operations.calculator import explain_rules
from polarity.rooms.registry import Rooms
from polarity.rooms.workers import Urgency
from polarity.rules.house_rules import AS_WRITTEN


class Comparison(Shown):
    table: TableRules
    chosen: Appraisal
    original: Appraisal


async def compare(rooms: Rooms, planned: PlannedTable) -> Comparison:
    table = explain_rules(planned)

    def appraised() -> Comparison:
        chosen, original = (appraise_rules(r, table.seats) for r in (table.rules, AS_WRITTEN))
        return Comparison(table=table, chosen=chosen, original=original)

    return await rooms.services.workers.run(Urgency.EXTRA, appraised)
