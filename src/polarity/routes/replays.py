"""The routes of replays and reported positions."""

from polarity.analysis.replay import Clip, Replay
from polarity.rooms.answers import Download, JsonOf
from polarity.rooms.operations import replays
from polarity.rooms.room import Visit
from polarity.routes.declaring import Router

router = Router("/api/rooms/{code}")


@router.get("/report", gives="application/json")
async def get_report(visit: Visit, step: int | None = None) -> Download:
    """The latest try, or that of a replay's `step`, as a scene for `polarity settle`."""
    return await replays.report(visit, step)


@router.get("/replay", gives=Replay)
async def get_replay(visit: Visit) -> Download:
    """Each step of the game with its scores, once it is over."""
    return await replays.replay(visit)


@router.get("/replay/{step}/clip")
async def get_clip(visit: Visit, step: int) -> JsonOf[Clip]:
    """The try that led to a step, run again."""
    return await replays.clip(visit, step)
