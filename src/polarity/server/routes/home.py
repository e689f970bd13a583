"""The HTTP routes that belong to no room."""

from fastapi import APIRouter, Request

from polarity.bots.catalogue import BOT_NAMES
from polarity.game.model.log import FinalCount
from polarity.game.score_breakdown import ScoreBreakdown, break_down
from polarity.game.table_rules import TableRules, table_rules_of
from polarity.rooms.messages import About, PlannedTable, Practice, Reopened, Tally
from polarity.rules.deal import Deal, deal
from polarity.rules.final_count import check_final_count
from polarity.rules.house_rules import FULL_SET, HouseRules
from polarity.rules.names import clean_name
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Finisher
from polarity.server.routes.dependencies import FILE_BODY, REFUSED, Address, AllRooms

router = APIRouter(prefix="/api", responses=REFUSED)


@router.get("/server")
async def about_the_server(request: Request) -> About:
    return About(address=request.app.state.host_names.address, bots=BOT_NAMES)


@router.get("/deal")
async def deal_a_set(players: int, discs: int = FULL_SET) -> Deal:
    return deal(players, HouseRules(discs=discs))


@router.post("/rules")
async def explain_rules(table: PlannedTable) -> TableRules:
    """What a table would play by: its deal, its scoring and its sides."""
    return table_rules_of(table.players, HouseRules.from_options(table.rules))


@router.post("/score")
async def score_a_game(tally: Tally) -> ScoreBreakdown:
    finishers: list[Finisher] = []
    for each in tally.players:
        name = clean_name(each.name, (finisher.name for finisher in finishers))
        out = 0 if each.eliminated else None
        finishers.append(Finisher(name, each.hand, each.bet, each.colour, out))
    count = FinalCount(tuple(finishers), ByColour(tally.white, tally.black), tally.house_rules())
    check_final_count(count.finishers, count.towers, count.rules)
    return break_down(count)


@router.post("/practice", status_code=201)
async def create_practice_table(rooms: AllRooms, address: Address) -> Practice:
    room, tokens = rooms.create_practice(address)
    return Practice(code=room.code, tokens=tuple(tokens))


@router.post("/records", status_code=201, openapi_extra=FILE_BODY)
async def reopen_record(request: Request, rooms: AllRooms, address: Address) -> Reopened:
    """Show a downloaded game. Gzip a record that is over the limit on bodies."""
    room = await rooms.reopen(await request.body(), address)
    return Reopened(code=room.code)
