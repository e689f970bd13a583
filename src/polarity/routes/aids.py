"""The routes of the overlays and hints."""

from polarity.analysis.aids import FieldLines, Hint, LeanerRisks, LeanSpots
from polarity.coach.answers import Advice
from polarity.rooms.answers import JsonOf
from polarity.rooms.operations import aids
from polarity.rooms.room import Visit
from polarity.routes.declaring import Router

router = Router("/api/rooms/{code}")


@router.get("/aids/field")
async def get_field_lines(visit: Visit) -> JsonOf[FieldLines]:
    return await aids.field_lines(visit)


@router.get("/aids/leans")
async def get_lean_spots(visit: Visit) -> JsonOf[LeanSpots]:
    """Where a disc of the turn's colour would lean, and upset nothing."""
    return await aids.lean_spots(visit)


@router.get("/aids/risks")
async def get_leaner_risks(visit: Visit) -> JsonOf[LeanerRisks]:
    """How near each leaner is to falling."""
    return await aids.leaner_risks(visit)


@router.get("/hint")
async def get_hint(visit: Visit) -> JsonOf[Hint]:
    """A strong bot's move. It depends on the bet, so it is for the seat's own token."""
    return await aids.hint(visit)


@router.get("/advice")
async def get_advice(visit: Visit) -> JsonOf[Advice]:
    """Up to three moves, each with its chance and a reason. It is for the seat's own token too."""
    return await aids.advice(visit)
