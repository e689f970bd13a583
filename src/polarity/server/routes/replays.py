"""The HTTP routes of replays and reported positions."""

from fastapi import APIRouter, Response

from polarity.analysis.replay import Clip, Replay
from polarity.rooms.operations import replays
from polarity.server.routes.dependencies import REFUSED, TheVisit, download_response, json_response

router = APIRouter(prefix="/api/rooms/{code}", responses=REFUSED)


@router.get(
    "/report", response_class=Response, responses={200: {"content": {"application/json": {}}}}
)
async def get_report(visit: TheVisit, step: int | None = None) -> Response:
    """The latest try, or that of a replay's `step`, as a scene for `polarity settle`."""
    return download_response(await replays.report(visit, step))


@router.get("/replay", response_model=Replay)
async def get_replay(visit: TheVisit) -> Response:
    """Each step of the game with its scores, once it is over."""
    return download_response(await replays.replay(visit))


@router.get("/replay/{step}/clip", response_model=Clip)
async def get_clip(visit: TheVisit, step: int) -> Response:
    """The try that led to a step, run again."""
    return json_response(await replays.clip(visit, step))
