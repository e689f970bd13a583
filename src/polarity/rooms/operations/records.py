"""A finished game as a file: its record, its score sheet, and reopening a record."""

import io
from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial

from polarity.formats import record as record_file
from polarity.formats.errors import FormatError
from polarity.formats.record_detail import Detail, LogWriter
from polarity.formats.sheets.export import Language, write_sheet
from polarity.game.model.log import GameState, Setup
from polarity.rooms.answers import Download
from polarity.rooms.finished_log import PackedLog, ReopenedRoom, finished_log
from polarity.rooms.messages import Reopened
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Room, Visit
from polarity.rooms.saved_log import batches, parsed
from polarity.rooms.workers import Urgency, Workers
from polarity.rules.errors import BadValueError, RuleError


async def record(visit: Visit) -> Download:
    """In the most detail that fits the limit on records."""
    room = visit.room
    finished_log(room)
    length = room.game.version  # A hand-over may still come after the end.

    async def choose_detail() -> tuple[int, Detail]:
        for detail in (Detail.WHOLE, Detail.GESTURES):
            if await _fits(_written(room, length, detail)):
                return length, detail
        return length, Detail.OUTCOMES

    detail = await room.answers.get("detail", lambda: length, choose_detail)
    return Download(_written(room, length, detail), file_name=f"polarity-{room.code}.json")


def sheet(visit: Visit, language: Language) -> Download:
    room = visit.room
    if room.game.counted is None:
        raise RuleError("wrong_phase", "a sheet is for a companion's game, once it is over")
    written = write_sheet(room.game.counted, language)
    return Download.of(written, "text/csv", f"polarity-{room.code}.csv")


async def reopen(rooms: Rooms, file: bytes, address: str = "") -> Reopened:
    """An unsaved room that shows a finished game."""
    rooms.admit(address)
    services = rooms.services
    try:
        async with rooms.unpacking:
            head, log = await _unpack(services.workers, file)
        game = await _game_of(services.workers, head.setup, log)
    except FormatError as error:
        raise BadValueError("bad_record", str(error)) from None
    if game.phase != "over":
        raise BadValueError("bad_record", "the record stops before the game's end")
    rooms.open.make_space()  # Others may have come in meanwhile.
    room = ReopenedRoom(rooms.open.free_code(), game, log, services, shortened=head.shortened)
    rooms.open.add(room)
    return Reopened(code=room.code)


async def _written(room: Room, length: int, detail: Detail) -> AsyncGenerator[bytes, None]:
    shortened = detail is Detail.OUTCOMES or (isinstance(room, ReopenedRoom) and room.shortened)
    yield record_file.opening_of(room.game.setup, shortened=shortened)
    writer = LogWriter(detail)
    async for batch in batches(finished_log(room), 0, length):
        yield await room.services.workers.run(Urgency.EXTRA, partial(writer.write, batch))
    yield writer.finish() + record_file.CLOSING


async def _fits(chunks: AsyncGenerator[bytes, None]) -> bool:
    size = 0
    async with aclosing(chunks):
        async for chunk in chunks:
            if (size := size + len(chunk)) > record_file.LARGEST_RECORD:
                return False
    return True


async def _unpack(workers: Workers, file: bytes) -> tuple[record_file.Record, PackedLog]:
    reader = await workers.run(Urgency.EXTRA, partial(record_file.RecordReader, io.BytesIO(file)))
    log, entries = PackedLog(), reader.entries()
    while await workers.run(Urgency.EXTRA, partial(log.pack_next, entries)):
        pass
    return await workers.run(Urgency.EXTRA, reader.head), log


async def _game_of(workers: Workers, setup: Setup, log: PackedLog) -> GameState:
    game = record_file.first_state(setup, log.length)
    async for batch in batches(log.read, 0, log.length):
        game = await workers.run(Urgency.EXTRA, partial(record_file.continued, game, parsed(batch)))
    return game
