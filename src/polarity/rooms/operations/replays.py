"""Looking back at a game: its steps, the clip of each, and a try as a file to report."""

from collections.abc import AsyncIterator, Sequence
from functools import partial

from polarity.analysis.replay import Clip, StepMaker, Timeline, clip_of
from polarity.formats.reported_position import write_report
from polarity.game.model.final_count import FinalCount
from polarity.game.model.log import GameState
from polarity.rooms.answers import Download, JsonOf, json_of
from polarity.rooms.errors import NotFoundError
from polarity.rooms.finished_log import finished_log
from polarity.rooms.room import Room, Visit
from polarity.rooms.saved_log import after_batch, batches, parsed
from polarity.rooms.workers import Urgency


async def replay(visit: Visit) -> Download:
    """A `Replay`, once the game is over."""
    return Download(_written(visit.room, await timeline_of(visit.room)))


async def clip(visit: Visit, step: int) -> JsonOf[Clip]:
    """The try that led to a step, run again."""
    room = visit.room

    async def film() -> tuple[int, JsonOf[Clip]]:
        game = await game_at(room, step)
        return step, await room.services.workers.run(Urgency.EXTRA, lambda: json_of(clip_of(game)))

    return await room.answers.get("clip", lambda: step, film)


async def report(visit: Visit, step: int | None = None) -> Download:
    """The latest try, or that of a replay's `step`, as a scene."""
    room = visit.room
    game = room.game if step is None else await game_at(room, step)
    written = await room.services.workers.run(Urgency.EXTRA, partial(write_report, game))
    name = f"polarity-{room.code}-position-{game.version}.json"
    return Download.of(written, "application/json", name)


async def timeline_of(room: Room) -> Timeline:
    log = finished_log(room)

    async def read() -> tuple[FinalCount | None, Timeline]:
        timeline, count = Timeline(room.game.setup), room.game.counted
        async for batch in batches(log, 0, room.game.version):
            await room.services.workers.run(Urgency.EXTRA, partial(timeline.add, parsed(batch)))
        return count, timeline

    return await room.answers.get("timeline", lambda: room.game.counted, read)


async def _written(room: Room, timeline: Timeline) -> AsyncIterator[bytes]:
    maker, run = StepMaker(timeline), room.services.workers.run

    def steps_of(batch: Sequence[str]) -> str:
        return ",".join(step.model_dump_json() for step in maker.steps(parsed(batch)))

    yield b'{"steps":['
    comma = ""
    async for batch in batches(finished_log(room), 0, timeline.versions[-1]):
        if steps := await run(Urgency.EXTRA, partial(steps_of, batch)):
            yield f"{comma}{steps}".encode()
            comma = ","
    rest = (await run(Urgency.EXTRA, maker.summary)).model_dump_json(exclude={"steps"})
    yield f"],{rest.removeprefix('{')}".encode()


async def game_at(room: Room, step: int) -> GameState:
    timeline = await timeline_of(room)
    if not 0 <= step < len(timeline.versions):
        raise NotFoundError("not_found", f"the steps go from 0 to {len(timeline.versions) - 1}")
    version = timeline.versions[step]
    game = timeline.checkpoint_before(version)
    async for batch in batches(finished_log(room), game.version, version):
        game = await room.services.workers.run(Urgency.EXTRA, partial(after_batch, game, batch))
    return game
