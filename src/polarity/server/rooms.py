"""All the open rooms."""

from itertools import count

from polarity.game.acting import record
from polarity.game.actions import Join
from polarity.game.chance import derive, fresh_seed
from polarity.game.log import HOST, Entry, Game, Setup
from polarity.rules.house_rules import HouseRules
from polarity.server.limits import MOST_ROOMS
from polarity.server.messages import NewRoom
from polarity.server.refusals import Refusal
from polarity.server.room import Room
from polarity.server.tokens import Caller, hash_of, new_code, new_token
from polarity.server.workers import Workers


class Rooms:
    def __init__(self, seed: int | None) -> None:
        self._seed, self._created = seed, count()
        self._rooms: dict[str, Room] = {}
        self._workers = Workers()

    async def get(self, code: str) -> Room:
        room = self._rooms.get(code.strip().upper())
        if room is None:
            raise Refusal("no_such_room", "there is no room with that code")
        return room

    async def create(self, request: NewRoom) -> tuple[Room, str]:
        """Returns the room and its host's token."""
        rules = HouseRules.from_options(request.rules)
        setup = Setup(players=request.players, mode=request.mode, rules=rules, seed=0)
        token = new_token()
        return self._open(self._new_game(setup), {hash_of(token): HOST}), token

    async def rematch(self, room: Room, caller: Caller) -> str:
        """Seat the same players at a new game, once. Returns its code."""
        if not caller.members:
            raise Refusal("no_token", "only the host or a player can ask for a rematch")
        async with room.lock:
            room.game.state.require_phase("over")
            if room.rematch is None:
                game, renumbered = self._new_game(room.game.setup), {HOST: HOST}
                for player in room.game.players:
                    renumbered[player.member] = len(game.log)
                    join = Join(name=player.name, bot=player.bot, tremor=player.tremor)
                    game = record(game, Entry(action=join))
                members = {token: renumbered[member] for token, member in room.members.items()}
                room.rematch = self._open(game, members).code
                room.announce()
            return room.rematch

    def close(self) -> None:
        for room in self._rooms.values():
            room.close()
        self._workers.close()

    def _new_game(self, like: Setup) -> Game:
        Game.new(like)  # A refused room uses up no seed.
        seed = fresh_seed() if self._seed is None else derive(self._seed, next(self._created))
        return Game.new(like.model_copy(update={"seed": seed}))

    def _open(self, game: Game, members: dict[str, int]) -> Room:
        if len(self._rooms) >= MOST_ROOMS:
            raise Refusal("too_many_rooms", f"this server is at its limit of {MOST_ROOMS} rooms")
        while (code := new_code()) in self._rooms:
            pass
        room = self._rooms[code] = Room(code, game, members, self._workers)
        room.rouse_bots()
        return room
