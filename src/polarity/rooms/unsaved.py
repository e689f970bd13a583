"""Opening the rooms that are never saved, which share the limits on practice tables.

Call `admit` before the work of laying out a position, so that a refused request costs nothing.
"""

from collections.abc import Iterable

from polarity.game.model.log import GameState
from polarity.rooms.messages import Practice, RoomCreated
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Room
from polarity.rooms.solo_room import Activity, SoloRoom
from polarity.rooms.tokens import hash_of, new_token


def admit(rooms: Rooms, address: str) -> None:
    rooms.open.make_practice_space()
    rooms.admit(address)


def open_solo_room(rooms: Rooms, activity: Activity) -> RoomCreated:
    token = new_token()
    room = SoloRoom(_free_code(rooms), activity, token, rooms.services)
    rooms.open.add(room, is_practice=True)
    return RoomCreated(code=room.code, token=token)


def open_table(rooms: Rooms, game: GameState, seats: Iterable[int]) -> Practice:
    """A game that plays on by the rules, with a token for each of those seats."""
    tokens = {new_token(): game.member_in(seat) for seat in seats}
    members = {hash_of(token): member for token, member in tokens.items()}
    room = Room(_free_code(rooms), game, members, rooms.services)
    rooms.open.add(room, is_practice=True)
    return Practice(code=room.code, tokens=tuple(tokens))


def _free_code(rooms: Rooms) -> str:
    rooms.open.make_practice_space()  # Others may have come in since `admit`.
    return rooms.open.free_code()
