"""All the rooms of one host, and the door that each request comes in by."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import count

from polarity.game.door import require_playable
from polarity.game.model.chance import derive, fresh_seed
from polarity.game.model.log import GameState
from polarity.physics.disc_set import DiscSet
from polarity.physics.named_sets import CLASSIC, NAMED_SETS
from polarity.rooms import limits
from polarity.rooms.errors import NotFoundError, TokenError
from polarity.rooms.messages import SetAskedFor
from polarity.rooms.open_rooms import OpenRooms
from polarity.rooms.rates import Quota
from polarity.rooms.room import Room, Visit
from polarity.rooms.services import Services
from polarity.rooms.tokens import clean_code
from polarity.rooms.workers import Urgency

SWEEP_EVERY = 5.0  # s


class Rooms:
    """Make it within a running event loop, and `close` it there.

    An `address` says where a request comes from, for the limits on each caller.
    """

    def __init__(
        self, services: Services, disc_set: DiscSet | None = None, seed: int | None = None
    ) -> None:
        self.services, self._disc_set = services, disc_set
        self.open = OpenRooms(services)
        self.unpacking = asyncio.Lock()
        """Held while a record is read: unpacked, each may take 50 MB."""
        self._seed, self._created = seed, count()
        clock = services.clock
        self._new_rooms = Quota(limits.NEW_ROOMS, "too_many_new_rooms", "new rooms", clock)
        self._wrong_codes = Quota(limits.WRONG_CODES, "too_many_guesses", "wrong codes", clock)
        self._sweeper = asyncio.create_task(self._keep_sweeping())

    async def enter(self, typed: str, tokens: Sequence[str] = (), address: str = "") -> Visit:
        """Find a room and who is asking. An address that guesses codes gets in only by token."""
        if not tokens:
            self._wrong_codes.check(address)
        code = clean_code(typed)
        room = await self.open.find(code) if code else None
        if room is None:
            self._wrong_codes.check(address)
            self._wrong_codes.count(address)
            raise NotFoundError("no_such_room", "there is no room with that code")
        try:
            caller = room.identify(tokens)
        except TokenError:
            self._wrong_codes.check(address)
            raise
        room.hear(caller)
        await room.handling.learn(room.game)
        return Visit(room, caller)

    def admit(self, address: str) -> None:
        """Count one more room against the limits."""
        self._new_rooms.check(address)
        self.open.make_space()
        self._new_rooms.count(address)

    async def save_and_open(
        self, game: GameState, members: Mapping[str, int], rematch_of: str | None = None
    ) -> Room:
        store = self.services.store
        while await store.load(code := self.open.free_code()):
            pass
        created = await store.create(code, game, members, rematch_of)
        room = Room(code, game, members, self.services, created=created)
        self.open.add(room)
        return room

    async def disc_set_for(self, request: SetAskedFor) -> DiscSet:
        """The host's own if it was given one, else what is asked for, else the classic set."""
        chosen = self._disc_set or request.set or CLASSIC
        if not (self._disc_set or chosen in NAMED_SETS.values()):
            await self.services.workers.run(Urgency.EXTRA, partial(require_playable, chosen))
        return chosen

    def next_seed(self) -> int:
        return fresh_seed() if self._seed is None else derive(self._seed, next(self._created))

    def practice_seed(self) -> int:
        return fresh_seed() if self._seed is None else self._seed

    async def close(self) -> None:
        """Fingers over the mat lift away, and what they did is saved."""
        self._sweeper.cancel()
        rooms = self.open.all()
        await asyncio.gather(*(room.fingers.lift_away() for room in rooms if room.fingers))
        self.open.close()

    async def _keep_sweeping(self) -> None:
        while True:
            await self.services.clock.sleep(SWEEP_EVERY)
            self.open.sweep(limits.IDLE_SECONDS)
            self._new_rooms.forget_the_past()
            self._wrong_codes.forget_the_past()
