"""The routes that belong to no room."""

from polarity.bots.catalogue import BOT_NAMES
from polarity.game.score_breakdown import ScoreBreakdown
from polarity.game.table_rules import TableRules
from polarity.rooms.messages import About, PlannedTable, Practice, Reopened, SetAskedFor, Tally
from polarity.rooms.operations import calculator, games, records
from polarity.rooms.registry import Rooms
from polarity.routes.declaring import Address, File, PublicAddress, Router
from polarity.rules.deal import Deal
from polarity.rules.house_rules import FULL_SET

router = Router("/api")


@router.get("/server", needs_physics="never")
async def about_the_server(address: PublicAddress) -> About:
    return About(address=address or None, bots=BOT_NAMES)


@router.get("/deal", needs_physics="never")
async def deal_a_set(players: int, discs: int = FULL_SET) -> Deal:
    return calculator.deal_a_set(players, discs)


@router.post("/rules", needs_physics="never")
async def explain_rules(table: PlannedTable) -> TableRules:
    """What a table would play by: its deal, its scoring and its sides."""
    return calculator.explain_rules(table)


@router.post("/score", needs_physics="never")
async def score_a_game(tally: Tally) -> ScoreBreakdown:
    return calculator.score(tally)


@router.post("/practice", status=201)
async def create_practice_table(
    rooms: Rooms, address: Address, request: SetAskedFor | None = None
) -> Practice:
    return await games.create_practice(rooms, request or SetAskedFor(), address)


@router.post("/records", status=201)
async def reopen_record(file: File, rooms: Rooms, address: Address) -> Reopened:
    """Show a downloaded game. Gzip a record that is over the limit on bodies."""
    return await records.reopen(rooms, file, address)
