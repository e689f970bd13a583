"""The rooms in memory: opening them, finding them, and letting idle ones go."""

import asyncio
import logging
import time
from collections.abc import Sequence
from functools import partial
from itertools import count

from pydantic import ValidationError

from polarity.game.acting import begin
from polarity.game.model.chance import derive, fresh_seed
from polarity.game.model.log import HOST, GameState, Setup
from polarity.game.rematch import rematch_of
from polarity.learning.practice import practice_game
from polarity.learning.sandbox import Sandbox
from polarity.learning.tutorial import Tutorial
from polarity.physics.disc_set import DiscSet
from polarity.rooms import limits
from polarity.rooms.autopilot import is_running
from polarity.rooms.limits import Quota
from polarity.rooms.messages import NewRoom
from polarity.rooms.records import finished_game
from polarity.rooms.refusals import Refusal
from polarity.rooms.room import Room, game_from
from polarity.rooms.solo_room import SoloRoom
from polarity.rooms.tokens import Caller, clean_code, hash_of, new_code, new_token
from polarity.rules.errors import RuleError
from polarity.rules.house_rules import HouseRules
from polarity.server.store.store import Store
from polarity.server.workers import Workers

SWEEP_EVERY = 30.0  # s
RECENT = 10.0  # s within which a request may still be holding a room it has looked up

logger = logging.getLogger(__name__)


class Rooms:
    def __init__(self, store: Store, disc_set: DiscSet, seed: int | None) -> None:
        self.workers = Workers()
        self.disc_set = disc_set
        self._store, self._seed, self._created = store, seed, count()
        self._open: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room | None]] = {}
        self._new_rooms = Quota(limits.NEW_ROOMS, "too_many_new_rooms", "new rooms")
        self._wrong_codes = Quota(limits.WRONG_CODES, "too_many_guesses", "wrong codes")
        self._keeper = asyncio.create_task(self._keep())

    def __len__(self) -> int:
        return len(self._open)

    async def enter(self, typed: str, tokens: Sequence[str], address: str) -> tuple[Room, Caller]:
        """Find a room and who is asking. An address that guesses codes gets in only by token."""
        if not tokens:
            self._wrong_codes.check(address)
        code = clean_code(typed)
        room = await self._find(code) if code else None
        try:
            if room is None:
                raise Refusal("no_such_room", "there is no room with that code")
            caller = room.identify(tokens)
        except Refusal:
            self._wrong_codes.check(address)
            if room is None:
                self._wrong_codes.count(address)
            raise
        room.last_used = time.monotonic()
        return room, caller

    async def create(self, request: NewRoom, address: str) -> tuple[Room, str]:
        """Returns the room and its host's token."""
        rules = HouseRules.from_options(request.rules)
        settings = {**dict(request), "rules": rules, "set": self.disc_set}
        begin(Setup(**settings, seed=0))  # A refused room uses up no seed.
        self.admit(address)
        game, token = begin(Setup(**settings, seed=self._next_seed())), new_token()
        return await self._save_and_open(game, {hash_of(token): HOST}), token

    def create_practice(self, address: str) -> tuple[Room, list[str]]:
        self._admit_practice(address)
        game = practice_game(self.disc_set, self._practice_seed())
        tokens = {new_token(): player.member for player in game.players}
        members = {hash_of(token): member for token, member in tokens.items()}
        room = Room(self._free_code(), game, members, self.workers, None)
        return self._open_for_a_while(room), list(tokens)

    def create_sandbox(self, address: str) -> tuple[Room, str]:
        self._admit_practice(address)
        sandbox, token = Sandbox.new(self.disc_set, self._practice_seed()), new_token()
        room = SoloRoom(self._free_code(), sandbox, token, self.workers)
        return self._open_for_a_while(room), token

    async def create_tutorial(self, address: str) -> tuple[Room, str]:
        self._admit_practice(address)
        first = await self.workers.for_action(
            partial(Tutorial.begin, "lean", self._practice_seed())
        )
        self._make_practice_space()  # Others may have come in meanwhile.
        token = new_token()
        room = SoloRoom(self._free_code(), first, token, self.workers)
        return self._open_for_a_while(room), token

    async def reopen(self, record_file: bytes, address: str) -> Room:
        """An unsaved room that shows a finished game."""
        self.admit(address)
        game = await self.workers.for_bot(partial(finished_game, record_file))
        self._make_space()  # Others may have come in meanwhile.
        code = self._free_code()
        room = self._open[code] = Room(code, game, {}, self.workers, None)
        room.record_file = record_file
        return room

    async def rematch(self, room: Room, caller: Caller, address: str) -> str:
        """Seat the same players at a new game, once. Returns its code."""
        if not caller.members:
            raise Refusal("no_token", "only the host or a player can ask for a rematch")
        if room.store is None:
            raise Refusal("not_kept", "a room that is not saved has no rematch")
        async with room.changing():
            if room.rematch is None:
                rematch_of(room.game, 0)  # A refused rematch uses up no seed.
                self.admit(address)
                game, numbers = rematch_of(room.game, self._next_seed())
                members = {key: numbers[old] for key, old in room.members.items() if old in numbers}
                async with room.saving():
                    room.rematch = (await self._save_and_open(game, members, room.code)).code
                room.announce()
            return room.rematch

    def admit(self, address: str) -> None:
        """Count one more room against the limits."""
        self._new_rooms.check(address)
        self._make_space()
        self._new_rooms.count(address)

    def sweep(self, idle_seconds: float) -> None:
        self._let_go(list(self._open.values()), idle_seconds)

    async def close(self) -> None:
        self._keeper.cancel()
        rooms = list(self._open.values())
        await asyncio.gather(*(room.hand.lift_away() for room in rooms if room.hand))
        for room in rooms:
            room.autopilot.stop()
        self.workers.close()

    async def _keep(self) -> None:
        """Wake the rooms that were running when the server stopped, and let idle ones go."""
        woken = False
        while True:
            woken = woken or await self._wake_running()
            await asyncio.sleep(SWEEP_EVERY)
            self.sweep(limits.IDLE_SECONDS)
            self._new_rooms.forget_the_past()
            self._wrong_codes.forget_the_past()

    async def _wake_running(self) -> bool:
        try:
            for code in await self._store.running_codes():
                try:
                    await self._find(code)
                except Refusal as refusal:
                    if refusal.code != "damaged_room":
                        raise
        except RuleError:
            return False
        return True

    async def _find(self, code: str) -> Room | None:
        if code in self._open:
            return self._open[code]
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> Room | None:
        try:
            saved = await self._store.load(code)
            if saved is None:
                return None
            try:
                game = await game_from(saved, self.workers)
            except (RuleError, ValidationError):
                logger.error("The saved log of a room cannot be read")
                raise Refusal("damaged_room", "this room's saved game cannot be read") from None
            self._make_space()
            room = Room(code, game, saved.members, self.workers, self._store, saved.rematch)
            return self._open.setdefault(code, room)
        finally:
            del self._loading[code]

    async def _save_and_open(
        self, game: GameState, members: dict[str, int], after: str | None = None
    ) -> Room:
        while await self._store.load(code := self._free_code()):
            pass
        await self._store.create(code, game, members, running=is_running(game), rematch_of=after)
        room = self._open[code] = Room(code, game, members, self.workers, self._store)
        return room

    def _free_code(self) -> str:
        while (code := new_code()) in self._open:
            pass
        return code

    def _next_seed(self) -> int:
        return fresh_seed() if self._seed is None else derive(self._seed, next(self._created))

    def _practice_seed(self) -> int:
        return fresh_seed() if self._seed is None else self._seed

    def _open_for_a_while(self, room: Room) -> Room:
        room.closes_at = time.monotonic() + limits.PRACTICE_SECONDS
        self._open[room.code] = room
        return room

    def _let_go(self, rooms: Sequence[Room], idle_seconds: float) -> None:
        now = time.monotonic()
        for room in rooms:
            is_idle = room.last_used <= now - idle_seconds and not room.is_busy
            if is_idle or (room.closes_at is not None and room.closes_at <= now):
                self._open.pop(room.code).autopilot.stop()
                for watcher in room.audience.watchers:
                    watcher.outbox.put_nowait(None)

    def _admit_practice(self, address: str) -> None:
        self._make_practice_space()
        self.admit(address)

    def _make_practice_space(self) -> None:
        def tables() -> list[Room]:
            return [room for room in self._open.values() if room.closes_at is not None]

        if len(tables()) >= limits.MOST_PRACTICE_TABLES:
            self._let_go(tables(), RECENT)
        if len(tables()) >= limits.MOST_PRACTICE_TABLES:
            raise Refusal(
                "too_many_practice_tables",
                f"this server is at its limit of {limits.MOST_PRACTICE_TABLES} practice tables",
            )

    def _make_space(self) -> None:
        if len(self._open) >= limits.MOST_OPEN_ROOMS:
            self.sweep(RECENT)
        if len(self._open) >= limits.MOST_OPEN_ROOMS:
            raise Refusal(
                "too_many_rooms",
                f"this server is at its limit of {limits.MOST_OPEN_ROOMS} open rooms",
            )
