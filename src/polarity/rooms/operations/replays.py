"""Looking back at a game: its steps, the clip of each, and a try as a file to report."""

from functools import partial

from polarity.analysis.replay import Clip, clip_of, moments_of, replay_of
from polarity.formats.reported_position import write_report
from polarity.game.model.log import GameState
from polarity.rooms.answers import Download, JsonOf, json_of
from polarity.rooms.errors import NotFoundError
from polarity.rooms.operations.records import recorded_game
from polarity.rooms.room import Room, Visit
from polarity.rooms.workers import Urgency


async def replay(visit: Visit) -> Download:
    """A `Replay`, once the game is over."""
    moments, run = await _moments(visit.room), visit.room.services.workers.run
    written = await run(Urgency.EXTRA, lambda: replay_of(moments).model_dump_json().encode())
    return Download.of(written, "application/json")


async def clip(visit: Visit, step: int) -> JsonOf[Clip]:
    """The try that led to a step, run again."""
    room = visit.room

    async def film() -> tuple[int, JsonOf[Clip]]:
        game = await _moment(room, step)
        return step, await room.services.workers.run(Urgency.EXTRA, lambda: json_of(clip_of(game)))

    return await room.answers.get("clip", lambda: step, film)


async def report(visit: Visit, step: int | None = None) -> Download:
    """The latest try, or that of a replay's `step`, as a scene."""
    room = visit.room
    game = room.game if step is None else await _moment(room, step)
    written = await room.services.workers.run(Urgency.EXTRA, partial(write_report, game))
    name = f"polarity-{room.code}-position-{game.version}.json"
    return Download.of(written, "application/json", name)


async def _moments(room: Room) -> list[GameState]:
    async def work() -> tuple[None, list[GameState]]:
        job = partial(moments_of, await recorded_game(room))
        return None, await room.services.workers.run(Urgency.EXTRA, job)

    return await room.answers.get("moments", lambda: None, work)


async def _moment(room: Room, step: int) -> GameState:
    moments = await _moments(room)
    if not 0 <= step < len(moments):
        raise NotFoundError("not_found", f"the steps go from 0 to {len(moments) - 1}")
    return moments[step]
