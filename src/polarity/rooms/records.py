"""A room's whole log: from the database, or from the file that it was reopened from."""

import io

from polarity.formats.errors import FormatError
from polarity.formats.record import game_of, read_record
from polarity.game.model.log import GameState
from polarity.rooms.refusals import Refusal
from polarity.rooms.room import Room, game_from


async def recorded_game(room: Room) -> GameState:
    """The room's game with all of its log, once it is over."""
    if room.game.phase != "over":
        raise Refusal("wrong_phase", "the record holds the bets, so it waits for the game's end")
    if (file := room.record_file) is not None:
        return await room.workers.for_action(lambda: finished_game(file))
    saved = await room.store.load(room.code) if room.store else None
    if saved is None:
        raise Refusal("not_kept", "a room that is not saved has no record")
    return await game_from(saved, room.workers)


def finished_game(body: bytes) -> GameState:
    try:
        game = game_of(read_record(io.BytesIO(body)))
    except FormatError as error:
        raise Refusal("bad_record", str(error)) from None
    if game.phase != "over":
        raise Refusal("bad_record", "the record stops before the game's end")
    return game
