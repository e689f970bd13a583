"""What an evening adds to its rooms: arrivals, corrected counts, and its standings as a file."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from polarity.formats.sheets.evening import write_evening
from polarity.formats.sheets.export import Language
from polarity.game.evening_view import evening_view
from polarity.game.fold import corrections
from polarity.game.fold.evening import require_evening
from polarity.game.model.companion_actions import CorrectCount
from polarity.game.model.evening_actions import Arrive
from polarity.rooms.answers import Download
from polarity.rooms.errors import ForbiddenError
from polarity.rooms.messages import Arrived, NewSeat, RoomView
from polarity.rooms.moves import move_of
from polarity.rooms.operations.seats import check_bot, give_another_token, key_of
from polarity.rooms.permissions import require_host, require_latest
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Room, Visit
from polarity.rooms.tokens import hash_of, new_token
from polarity.rules.names import stored_name


async def arrive(visit: Visit, request: NewSeat) -> Arrived:
    """Join the evening, to play from its next game on."""
    room, caller = visit
    action = Arrive(id=key_of(request), name=request.name, bot=request.bot, tremor=request.tremor)
    async with room.changing():
        game = room.game
        waiting = require_evening(game).waiting
        require_latest(room.rematch)
        if not room.is_saved:
            raise ForbiddenError("not_kept", "a record's evening cannot be joined")
        check_bot(game, caller, action.bot)
        token = None if action.bot else new_token()
        repeated = next((w for w in waiting if action.id and w.join_id == action.id), None)
        if repeated and token:
            await give_another_token(room, repeated.member, token)
        elif game.has_had(None, action):
            token = None
        else:
            move = move_of(game, None, action)
            if stored_name(action.name).casefold() in map(str.casefold, game.names):
                token = None  # Back again before the next game: their own token still works.
            await room.commit(move, {hash_of(token): game.version} if token else {})
        return Arrived(token=token)


async def correct_count(rooms: Rooms, visit: Visit, action: CorrectCount) -> RoomView:
    """Every room from the corrected game on holds that count, so each is told.

    The latest comes first, as it has the standings. If a later write fails, sending the action
    again finishes the work.
    """
    room, caller = visit
    require_host(room.game, caller, "correct a count")
    evening = room.game.evening
    if evening is None:
        async with room.changing():
            if not room.game.has_had(None, action):
                require_latest(room.rematch)
                await room.perform(None, action)
        return room.view(caller)
    action = action.model_copy(update={"game": action.game or evening.number})
    async with _changing_latest(rooms, room) as latest:
        keys = [key for key, member in room.members.items() if member in caller.members]
        if latest.game.host not in map(latest.members.get, keys):
            raise ForbiddenError("host_only", "only the evening's present host can correct a count")
        if not latest.game.has_had(None, action):
            await latest.perform(None, action)
        await _tell_earlier_rooms(rooms, latest, action)
    return room.view(caller)


def sheet(visit: Visit, language: Language) -> Download:
    room = visit.room
    require_evening(room.game)
    evening = evening_view(room.game)
    assert evening is not None
    written = write_evening(evening, language)
    return Download.of(written, "text/csv", f"polarity-evening-{room.code}.csv")


@asynccontextmanager
async def _changing_latest(rooms: Rooms, room: Room) -> AsyncIterator[Room]:
    while True:
        async with room.changing():
            later = await rooms.open.find(room.rematch) if room.rematch else None
            if later is None:
                yield room
                return
        room = later


async def _tell_earlier_rooms(rooms: Rooms, latest: Room, action: CorrectCount) -> None:
    """Locks are only ever nested from a later room to an earlier one."""
    assert action.game is not None
    count = corrections.count_to_correct(latest.game, action)
    as_it_stands = corrections.correction_to(count, action.game)
    for earlier in require_evening(latest.game).earlier[action.game - 1 :]:
        room = await rooms.open.find(earlier.code) if earlier.code else None
        if room is None or room.game.evening is None:
            continue  # It was deleted.
        async with room.changing():
            if corrections.apply(room.game, as_it_stands) is not room.game:
                await room.perform(None, as_it_stands)
