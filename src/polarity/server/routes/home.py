"""The HTTP routes that belong to no room."""

from fastapi import APIRouter, Request

from polarity.bots.catalogue import BOT_NAMES
from polarity.game.score_breakdown import ScoreBreakdown
from polarity.game.table_rules import TableRules
from polarity.rooms.messages import About, PlannedTable, Practice, Reopened, SetAskedFor, Tally
from polarity.rooms.operations import calculator, games, records
from polarity.rules.deal import Deal
from polarity.rules.house_rules import FULL_SET
from polarity.server.routes.dependencies import FILE_BODY, REFUSED, Address, AllRooms, File

router = APIRouter(prefix="/api", responses=REFUSED)


@router.get("/server")
async def about_the_server(request: Request) -> About:
    return About(address=request.app.state.host_names.address, bots=BOT_NAMES)


@router.get("/deal")
async def deal_a_set(players: int, discs: int = FULL_SET) -> Deal:
    return calculator.deal_a_set(players, discs)


@router.post("/rules")
async def explain_rules(table: PlannedTable) -> TableRules:
    """What a table would play by: its deal, its scoring and its sides."""
    return calculator.explain_rules(table)


@router.post("/score")
async def score_a_game(tally: Tally) -> ScoreBreakdown:
    return calculator.score(tally)


@router.post("/practice", status_code=201)
async def create_practice_table(
    rooms: AllRooms, address: Address, request: SetAskedFor | None = None
) -> Practice:
    return await games.create_practice(rooms, request or SetAskedFor(), address)


@router.post("/records", status_code=201, openapi_extra=FILE_BODY)
async def reopen_record(file: File, rooms: AllRooms, address: Address) -> Reopened:
    """Show a downloaded game. Gzip a record that is over the limit on bodies."""
    return await records.reopen(rooms, file, address)
