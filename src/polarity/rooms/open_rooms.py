"""The rooms in memory: loading saved ones, and letting go of those that nobody attends."""

import asyncio
from collections.abc import Iterable

from polarity.rooms import limits
from polarity.rooms.audience import Goodbye
from polarity.rooms.errors import NotFoundError, TooManyError
from polarity.rooms.messages import complaint
from polarity.rooms.room import Room
from polarity.rooms.saved_log import saved_game
from polarity.rooms.services import Services
from polarity.rooms.tokens import new_code

RECENT = 10.0  # s within which a request may still be holding a room it has looked up


class OpenRooms:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room | None]] = {}
        self._practice_ends: dict[str, float] = {}

    def __len__(self) -> int:
        return len(self._rooms)

    def __contains__(self, code: str) -> bool:
        return code in self._rooms

    def all(self) -> list[Room]:
        return list(self._rooms.values())

    async def find(self, code: str) -> Room | None:
        """A saved room comes back however full memory is: its players must not be shut out."""
        if code in self._rooms:
            return self._rooms[code]
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def catch_up(self, code: str, *, keep: bool) -> None:
        """Another writer has changed a saved room. Unless told to `keep` it, let an idle one go."""
        room = await self.find(code) if code in self._rooms or code in self._loading else None
        if room is None or not room.is_saved:
            return
        if not (keep or room.is_busy):
            self.remove(room)
            return
        try:
            await room.catch_up()
        except NotFoundError:
            self.close_for_good(room)

    def close_for_good(self, room: Room) -> None:
        room.audience.tell_all(complaint(NotFoundError("room_closed", "the host closed this game")))
        self.remove(room, Goodbye.FOR_GOOD)

    def free_code(self) -> str:
        while (code := new_code()) in self._rooms:
            pass
        return code

    def add(self, room: Room, *, is_practice: bool = False) -> None:
        self._rooms[room.code] = room
        if is_practice:
            self._practice_ends[room.code] = self._services.clock.now() + limits.PRACTICE_SECONDS

    def remove(self, room: Room, goodbye: Goodbye = Goodbye.TRY_AGAIN) -> None:
        self._rooms.pop(room.code, None)
        self._practice_ends.pop(room.code, None)
        room.close(goodbye)

    def close(self) -> None:
        for loading in self._loading.values():
            loading.cancel()
        for room in self.all():
            self.remove(room)

    def sweep(self, idle_seconds: float) -> None:
        """A game that would play on by itself goes sooner, which is how it pauses."""
        self._let_go(self.all(), idle_seconds)

    def make_space(self) -> None:
        """For one more new room."""
        if len(self) >= limits.MOST_OPEN_ROOMS:
            self.sweep(RECENT)
        if len(self) >= limits.MOST_OPEN_ROOMS:
            raise TooManyError(
                "too_many_rooms",
                f"this server is at its limit of {limits.MOST_OPEN_ROOMS} open rooms",
            )

    def make_practice_space(self) -> None:
        if len(self._practice_ends) >= limits.MOST_PRACTICE_TABLES:
            self._let_go([self._rooms[code] for code in self._practice_ends], RECENT)
        if len(self._practice_ends) >= limits.MOST_PRACTICE_TABLES:
            raise TooManyError(
                "too_many_practice_tables",
                f"this server is at its limit of {limits.MOST_PRACTICE_TABLES} practice tables",
            )

    def _let_go(self, rooms: Iterable[Room], idle_seconds: float) -> None:
        now = self._services.clock.now()
        for room in rooms:
            silence = room.audience.silence
            is_idle = silence >= idle_seconds or (
                silence >= limits.PAUSE_SECONDS and room.is_running
            )
            is_overdue = self._practice_ends.get(room.code, float("inf")) <= now
            if is_overdue or (is_idle and not room.is_busy):
                self.remove(room)

    async def _load(self, code: str) -> Room | None:
        services = self._services
        try:
            saved = await services.store.load(code)
            if saved is None:
                return None
            game = await saved_game(services, code, saved)
            if code not in self._rooms:
                members, created, rematch = saved.members, saved.created, saved.rematch
                self.add(Room(code, game, members, services, created=created, rematch=rematch))
            return self._rooms[code]
        finally:
            del self._loading[code]
