"""The HTTP routes of a room."""

from fastapi import APIRouter, Response

from polarity.formats.record import Record, write_record
from polarity.formats.sheets.export import Language, write_sheet
from polarity.game.model.actions import Join
from polarity.rooms.messages import (
    NewRoom,
    NewSeat,
    Rematch,
    RoomCreated,
    RoomView,
    SeatTaken,
    SentAction,
)
from polarity.rooms.records import recorded_game
from polarity.rooms.refusals import Refusal
from polarity.server.routes.dependencies import REFUSED, Address, AllRooms, TheCaller, TheRoom

router = APIRouter(prefix="/api/rooms", responses=REFUSED)


@router.post("", status_code=201)
async def create_room(request: NewRoom, rooms: AllRooms, address: Address) -> RoomCreated:
    room, token = await rooms.create(request, address)
    return RoomCreated(code=room.code, token=token)


@router.get("/{code}")
async def get_view(room: TheRoom, caller: TheCaller) -> RoomView:
    """The caller's view; a spectator's without a token."""
    return room.view(caller)


@router.post("/{code}/seats", status_code=201)
async def take_seat(request: NewSeat, room: TheRoom, caller: TheCaller) -> SeatTaken:
    """When the last seat is taken, the game begins."""
    join = Join(name=request.name, bot=request.bot, tremor=request.tremor)
    seat, token = await room.join(caller, join)
    return SeatTaken(seat=seat, token=token)


@router.post("/{code}/actions")
async def send_action(action: SentAction, room: TheRoom, caller: TheCaller) -> RoomView:
    await room.act(caller, action)
    return room.view(caller)


@router.post("/{code}/rematch", status_code=201)
async def ask_rematch(
    room: TheRoom, caller: TheCaller, rooms: AllRooms, address: Address
) -> Rematch:
    return Rematch(code=await rooms.rematch(room, caller, address))


@router.get("/{code}/record", response_model=Record)
async def get_record(room: TheRoom) -> Response:
    """The record, once the game is over."""
    game = await recorded_game(room)
    return Response(
        await room.workers.for_action(lambda: write_record(game)),
        media_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="polarity-{room.code}.json"'},
    )


@router.get(
    "/{code}/sheet", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
)
async def get_sheet(room: TheRoom, language: Language = "en") -> Response:
    """A companion's finished game, as a score sheet for `polarity score`."""
    count = room.game.counted
    if count is None:
        raise Refusal("wrong_phase", "a sheet is for a companion's game, once it is over")
    return Response(
        write_sheet(count, language),
        media_type="text/csv",
        headers={"Content-Disposition": f'attachment; filename="polarity-{room.code}.csv"'},
    )
