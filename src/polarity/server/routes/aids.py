"""The HTTP routes of the overlays and hints."""

from fastapi import APIRouter, Response

from polarity.analysis.aids import FieldLines, Hint, LeanerRisks, LeanSpots
from polarity.rooms.operations import aids
from polarity.server.routes.dependencies import REFUSED, TheVisit, json_response

router = APIRouter(prefix="/api/rooms/{code}", responses=REFUSED)


@router.get("/aids/field", response_model=FieldLines)
async def get_field_lines(visit: TheVisit) -> Response:
    return json_response(await aids.field_lines(visit))


@router.get("/aids/leans", response_model=LeanSpots)
async def get_lean_spots(visit: TheVisit) -> Response:
    """Where a disc of the turn's colour would lean, and upset nothing."""
    return json_response(await aids.lean_spots(visit))


@router.get("/aids/risks", response_model=LeanerRisks)
async def get_leaner_risks(visit: TheVisit) -> Response:
    """How near each leaner is to falling."""
    return json_response(await aids.leaner_risks(visit))


@router.get("/hint", response_model=Hint)
async def get_hint(visit: TheVisit) -> Response:
    """A strong bot's move. It depends on the bet, so it is for the seat's own token."""
    return json_response(await aids.hint(visit))
