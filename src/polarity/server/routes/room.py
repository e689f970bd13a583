"""The HTTP routes of a room."""

from fastapi import APIRouter, Response

from polarity.formats.record import Record
from polarity.formats.sheets.export import Language
from polarity.rooms.messages import (
    NewRoom,
    NewSeat,
    Presence,
    Rematch,
    RoomCreated,
    RoomView,
    SeatTaken,
    SentAction,
)
from polarity.rooms.operations import games, records, seats
from polarity.server.routes.dependencies import (
    REFUSED,
    Address,
    AllRooms,
    TheVisit,
    download_response,
)

router = APIRouter(prefix="/api/rooms", responses=REFUSED)


@router.post("", status_code=201)
async def create_room(request: NewRoom, rooms: AllRooms, address: Address) -> RoomCreated:
    return await games.create(rooms, request, address)


@router.get("/{code}")
async def get_view(visit: TheVisit) -> RoomView:
    """The caller's view; a spectator's without a token."""
    return games.view(visit)


@router.delete("/{code}", status_code=204)
async def close_room(visit: TheVisit, rooms: AllRooms) -> None:
    """The host deletes the game for good. Its sockets are told `room_closed`."""
    await games.close(rooms, visit)


@router.post("/{code}/seats", status_code=201)
async def take_seat(request: NewSeat, visit: TheVisit) -> SeatTaken:
    """When the last seat is taken, the game begins."""
    return await seats.join(visit, request)


@router.get("/{code}/presence")
async def get_presence(visit: TheVisit) -> Presence:
    """Who is there, who is absent, and which seats are being asked for."""
    return seats.presence(visit)


@router.post("/{code}/seats/{seat}/request", status_code=201)
async def ask_for_seat(seat: int, visit: TheVisit) -> seats.SeatAskedFor:
    """For a player who has lost their token. Everyone present must then agree."""
    return seats.ask_for(visit, seat)


@router.post("/{code}/seats/{seat}/answer")
async def answer_for_seat(seat: int, answer: seats.SeatAnswer, visit: TheVisit) -> Presence:
    return await seats.answer(visit, seat, answer)


@router.post("/{code}/actions")
async def send_action(action: SentAction, visit: TheVisit) -> RoomView:
    return await games.act(visit, action)


@router.post("/{code}/rematch", status_code=201)
async def ask_rematch(visit: TheVisit, rooms: AllRooms, address: Address) -> Rematch:
    return await games.rematch(rooms, visit, address)


@router.get("/{code}/record", response_model=Record)
async def get_record(visit: TheVisit) -> Response:
    """The record, once the game is over."""
    return download_response(await records.record(visit))


@router.get(
    "/{code}/sheet", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
)
async def get_sheet(visit: TheVisit, language: Language = "en") -> Response:
    """A companion's finished game, as a score sheet for `polarity score`."""
    return download_response(records.sheet(visit, language))
