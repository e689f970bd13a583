"""A game's life: creating it, acting in it, its rematch, and closing it."""

from functools import partial

from polarity.bots.roster import require_bot
from polarity.game.acting import act as act_in
from polarity.game.acting import begin
from polarity.game.model.actions import Leave, Lift, Pass, Play, Resign, Sent, StandIn, TuneSeat
from polarity.game.model.evening_actions import OpenEvening, PlanGame, SetGames
from polarity.game.model.log import HOST, Setup
from polarity.game.rematch import rematch_of, rematch_setup
from polarity.learning.practice import practice_game
from polarity.rooms import unsaved
from polarity.rooms.claims import check_claim
from polarity.rooms.errors import ForbiddenError, NotFoundError, TokenError
from polarity.rooms.messages import (
    NewRoom,
    Practice,
    Rematch,
    RoomCreated,
    RoomView,
    SetAskedFor,
)
from polarity.rooms.permissions import (
    acting_seat,
    require_host,
    require_latest,
    require_no_stand_in,
)
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Room, Visit
from polarity.rooms.solo_room import SoloRoom
from polarity.rooms.tokens import hash_of, new_token
from polarity.rooms.workers import Urgency
from polarity.rules.editions import rules_chosen
from polarity.rules.errors import RuleError

_EVEN_WITH_A_STAND_IN = ("take_back", "resign", "leave", "claim_host")


async def create(rooms: Rooms, request: NewRoom, address: str = "") -> RoomCreated:
    rules = rules_chosen(request.rules, request.players)
    settings = {**dict(request), "rules": rules, "set": await rooms.disc_set_for(request)}
    del settings["evening"]
    await _try_out(rooms, Setup(**settings, seed=0))  # A refused room uses up no seed.
    rooms.admit(address)
    game, token = begin(Setup(**settings, seed=rooms.next_seed())), new_token()
    if request.evening:
        game = act_in(game, None, OpenEvening(**dict(request.evening)))
    room = await rooms.save_and_open(game, {hash_of(token): HOST})
    return RoomCreated(code=room.code, token=token)


async def _try_out(rooms: Rooms, setup: Setup) -> None:
    if setup.rules.bases is None:
        begin(setup)
    else:  # Their layout is tried on the physics, which remembers the answer.
        await rooms.services.workers.run(Urgency.TABLE, partial(begin, setup))


async def create_practice(rooms: Rooms, request: SetAskedFor, address: str = "") -> Practice:
    disc_set = await rooms.disc_set_for(request)
    unsaved.admit(rooms, address)
    game = practice_game(disc_set, rooms.practice_seed())
    return unsaved.open_table(rooms, game, range(len(game.players)))


def view(visit: Visit) -> RoomView:
    return visit.room.view(visit.caller)


async def act(visit: Visit, action: Sent) -> RoomView:
    """An action that is sent again with the same `id` counts once."""
    room, caller = visit
    if isinstance(room, SoloRoom) and not isinstance(action, Lift | Play):
        raise RuleError("wrong_mode", f"{action.type} is for a game, not a practice table")
    seat = acting_seat(room.game, caller, action)
    async with room.changing(lifting=_seat_to_interrupt(room, seat, action)):
        seat = acting_seat(room.game, caller, action)
        if not room.game.has_had(seat, action):
            _check(room, seat, action)
            await room.perform(seat, action)
        return room.view(caller)


def _check(room: Room, seat: int | None, action: Sent) -> None:
    if isinstance(action, StandIn | TuneSeat) and action.bot is not None:
        require_bot(action.bot)
    if seat is not None and action.type not in _EVEN_WITH_A_STAND_IN:
        require_no_stand_in(room.game, seat)
    if room.game.evening and isinstance(action, SetGames | PlanGame | Leave):
        require_latest(room.rematch)
    check_claim(room.game, room.audience, seat, action)


def _seat_to_interrupt(room: Room, seat: int | None, action: Sent) -> int | None:
    """Leaving a turn must not undo what its fingers have set off, so they lift away first.

    That costs a try, which an action that is refused or repeated must not.
    """
    if not isinstance(action, Resign | Pass | StandIn) or room.game.has_had(seat, action):
        return None
    _check(room, seat, action)
    return action.seat if isinstance(action, StandIn) else seat


async def rematch(rooms: Rooms, visit: Visit, address: str = "") -> Rematch:
    """Seat the same players at a new game, or an evening's at its next, once."""
    room, caller = visit
    if not caller.members:
        raise TokenError("no_token", "only the host or a player can ask for a rematch")
    if not room.is_saved:
        raise NotFoundError("not_kept", "a room that is not saved has no rematch")
    async with room.changing():
        if room.rematch is None:
            setup = rematch_setup(room.game, 0)  # A refused rematch uses up no seed.
            if room.game.evening:
                await _try_out(rooms, setup)
            rooms.admit(address)
            game, numbers = rematch_of(room.game, rooms.next_seed(), room.code)
            members = {key: numbers[old] for key, old in room.members.items() if old in numbers}
            async with room.saving():
                room.rematch = (await rooms.save_and_open(game, members, room.code)).code
            room.announce()
        return Rematch(code=room.rematch)


async def close(rooms: Rooms, visit: Visit) -> None:
    """Delete the game for good. Its sockets are told `room_closed`."""
    room, caller = visit
    async with room.changing():
        require_host(room.game, caller, "close the game")
        if room.game.hosting.claimed:
            raise ForbiddenError("host_only", "a claimed host cannot close the game")
        async with room.saving():
            await rooms.services.store.delete(room.code)
        rooms.open.close_for_good(room)
    for earlier in rooms.open.all():
        if earlier.rematch == room.code:
            earlier.rematch = None
            earlier.announce()
