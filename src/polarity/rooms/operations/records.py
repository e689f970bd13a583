"""A finished game as a file: its record, its score sheet, and reopening a record."""

import io
from functools import partial

from polarity.formats.errors import FormatError
from polarity.formats.record import game_of, read_record, write_record
from polarity.formats.sheets.export import Language, write_sheet
from polarity.game.fold.entries import after
from polarity.game.model.log import Entry, GameState
from polarity.rooms.answers import Download
from polarity.rooms.errors import NotFoundError
from polarity.rooms.messages import Reopened
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Room, Visit
from polarity.rooms.services import Services
from polarity.rooms.workers import Urgency
from polarity.rules.errors import BadValueError, RuleError


class ReopenedRoom(Room):
    def __init__(self, code: str, game: GameState, file: bytes, services: Services) -> None:
        super().__init__(code, game, {}, services)
        self.file = file


async def record(visit: Visit) -> Download:
    room = visit.room
    job = partial(write_record, await recorded_game(room))
    written = await room.services.workers.run(Urgency.EXTRA, job)
    return Download.of(written, "application/json", f"polarity-{room.code}.json")


def sheet(visit: Visit, language: Language) -> Download:
    room = visit.room
    if room.game.counted is None:
        raise RuleError("wrong_phase", "a sheet is for a companion's game, once it is over")
    written = write_sheet(room.game.counted, language)
    return Download.of(written, "text/csv", f"polarity-{room.code}.csv")


async def reopen(rooms: Rooms, file: bytes, address: str = "") -> Reopened:
    """An unsaved room that shows a finished game."""
    rooms.admit(address)
    game = await rooms.services.workers.run(Urgency.EXTRA, partial(finished_game, file))
    rooms.open.make_space()  # Others may have come in meanwhile.
    room = ReopenedRoom(rooms.open.free_code(), game, file, rooms.services)
    rooms.open.add(room)
    return Reopened(code=room.code)


async def recorded_game(room: Room) -> GameState:
    """The room's game with all of its log, once it is over."""
    game, run = room.game, room.services.workers.run
    if game.phase != "over":
        raise RuleError("wrong_phase", "the record holds the bets, so it waits for the game's end")
    if isinstance(room, ReopenedRoom):
        return await run(Urgency.EXTRA, partial(finished_game, room.file))
    if not room.is_saved:
        raise NotFoundError("not_kept", "a room that is not saved has no record")
    log = map(
        Entry.model_validate_json, await room.services.store.entries(room.code, 0, game.version)
    )
    return await run(Urgency.EXTRA, partial(after, GameState.new(game.setup), log))


def finished_game(body: bytes) -> GameState:
    try:
        game = game_of(read_record(io.BytesIO(body)))
    except FormatError as error:
        raise BadValueError("bad_record", str(error)) from None
    if game.phase != "over":
        raise BadValueError("bad_record", "the record stops before the game's end")
    return game
