"""The routes of a room."""

from polarity.formats.record import Record
from polarity.formats.sheets.export import Language
from polarity.rooms.answers import Download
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
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Visit
from polarity.routes.declaring import Address, Router

router = Router("/api/rooms")


@router.post("", status=201)
async def create_room(request: NewRoom, rooms: Rooms, address: Address) -> RoomCreated:
    return await games.create(rooms, request, address)


@router.get("/{code}")
async def get_view(visit: Visit) -> RoomView:
    """The caller's view; a spectator's without a token."""
    return games.view(visit)


@router.delete("/{code}", status=204)
async def close_room(visit: Visit, rooms: Rooms) -> None:
    """The host deletes the game for good. Its sockets are told `room_closed`."""
    await games.close(rooms, visit)


@router.post("/{code}/seats", status=201)
async def take_seat(request: NewSeat, visit: Visit) -> SeatTaken:
    """When the last seat is taken, the game begins."""
    return await seats.join(visit, request)


@router.get("/{code}/presence")
async def get_presence(visit: Visit) -> Presence:
    """Who is there, who is absent, and which seats are being asked for."""
    return seats.presence(visit)


@router.post("/{code}/seats/{seat}/request", status=201)
async def ask_for_seat(seat: int, visit: Visit) -> seats.SeatAskedFor:
    """For a player who has lost their token. Everyone present must then agree."""
    return seats.ask_for(visit, seat)


@router.post("/{code}/seats/{seat}/answer")
async def answer_for_seat(seat: int, answer: seats.SeatAnswer, visit: Visit) -> Presence:
    return await seats.answer(visit, seat, answer)


@router.post("/{code}/actions")
async def send_action(action: SentAction, visit: Visit) -> RoomView:
    return await games.act(visit, action)


@router.post("/{code}/rematch", status=201)
async def ask_rematch(visit: Visit, rooms: Rooms, address: Address) -> Rematch:
    return await games.rematch(rooms, visit, address)


@router.get("/{code}/record", gives=Record)
async def get_record(visit: Visit) -> Download:
    """The record, once the game is over."""
    return await records.record(visit)


@router.get("/{code}/sheet", gives="text/csv")
async def get_sheet(visit: Visit, language: Language = "en") -> Download:
    """A companion's finished game, as a score sheet for `polarity score`."""
    return records.sheet(visit, language)
