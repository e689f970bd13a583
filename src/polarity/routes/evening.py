"""The routes of an evening, and of a corrected count."""

from polarity.formats.sheets.export import Language
from polarity.game.model.companion_actions import CorrectCount
from polarity.rooms.answers import Download
from polarity.rooms.messages import Arrived, NewSeat, RoomView
from polarity.rooms.operations import evenings
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Visit
from polarity.routes.declaring import Router

router = Router("/api/rooms")


@router.post("/{code}/correction")
async def correct_count(request: CorrectCount, visit: Visit, rooms: Rooms) -> RoomView:
    """The host corrects a companion's final count, or that of an earlier game of its evening."""
    return await evenings.correct_count(rooms, visit, request)


@router.post("/{code}/evening/people", status=201)
async def join_evening(request: NewSeat, visit: Visit) -> Arrived:
    """Arrive, to play from the next game on."""
    return await evenings.arrive(visit, request)


@router.get("/{code}/evening/sheet", gives="text/csv")
async def get_evening_sheet(visit: Visit, language: Language = "en") -> Download:
    """The standings, game by game."""
    return evenings.sheet(visit, language)
