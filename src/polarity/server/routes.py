"""The HTTP routes."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from polarity.formats.record import Record, write_record
from polarity.game.actions import Join
from polarity.server.messages import (
    NewRoom,
    NewSeat,
    Refused,
    Rematch,
    RoomCreated,
    RoomView,
    SeatTaken,
    SentAction,
)
from polarity.server.refusals import Refusal
from polarity.server.room import Room
from polarity.server.rooms import Rooms
from polarity.server.tokens import Caller

_REFUSED: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refused, "description": "Refused"}}

router = APIRouter(prefix="/api/rooms", responses=_REFUSED)


async def _rooms(request: Request) -> Rooms:
    rooms: Rooms = request.app.state.rooms
    return rooms


AllRooms = Annotated[Rooms, Depends(_rooms)]


async def _room(code: str, rooms: AllRooms) -> Room:
    return await rooms.get(code)


TheRoom = Annotated[Room, Depends(_room)]


async def _caller(
    room: TheRoom,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> Caller:
    return room.identify([bearer.credentials] if bearer else [])


TheCaller = Annotated[Caller, Depends(_caller)]


@router.post("", status_code=201)
async def create_room(request: NewRoom, rooms: AllRooms) -> RoomCreated:
    room, token = await rooms.create(request)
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
async def ask_rematch(room: TheRoom, caller: TheCaller, rooms: AllRooms) -> Rematch:
    return Rematch(code=await rooms.rematch(room, caller))


@router.get("/{code}/record", response_model=Record)
async def get_record(room: TheRoom) -> Response:
    """The record, once the game is over."""
    game = room.game
    if game.phase != "over":
        raise Refusal("wrong_phase", "the record holds the bets, so it waits for the game's end")
    return Response(
        await room.workers.for_action(lambda: write_record(game)),
        media_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="polarity-{room.code}.json"'},
    )
