"""One game being played: who holds its seats, who watches, and saving before telling."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from polarity.bots.roster import require_bot
from polarity.game.acting import record, resolve
from polarity.game.fold.entries import after
from polarity.game.model.actions import (
    HostAction,
    Join,
    Lift,
    MoveBase,
    Play,
    Sent,
    StandIn,
    TimeOut,
    TuneSeat,
)
from polarity.game.model.companion_actions import TableAction
from polarity.game.model.log import Entry, GameState
from polarity.game.referee.film import Frame
from polarity.game.referee.slow_motion import HighSpeedCamera
from polarity.game.view import view_of
from polarity.physics.gesture import FRAME
from polarity.rooms.audience import Audience
from polarity.rooms.autopilot import Autopilot, is_running
from polarity.rooms.messages import Presence, RoomView, Update, You
from polarity.rooms.refusals import Refusal
from polarity.rooms.tokens import Caller, hash_of, new_token
from polarity.server.store.store import Saved, Store
from polarity.server.workers import Workers

if TYPE_CHECKING:
    from polarity.rooms.live_fingers import LiveFingers


async def game_from(saved: Saved, workers: Workers) -> GameState:
    return await workers.for_action(lambda: after(*saved.parse()))


class Room:
    def __init__(
        self,
        code: str,
        game: GameState,
        members: dict[str, int],
        workers: Workers,
        store: Store | None,
        rematch: str | None = None,
    ) -> None:
        self.code, self.workers, self.store, self.rematch = code, workers, store, rematch
        self.game = replace(game, log=())
        self.members = members
        """From a token's hash to a player's member number, or HOST."""
        self.record_file: bytes | None = None
        """What the room was reopened from, as it was sent: its log can be 50 times larger."""
        self.audience = Audience()
        self.hand: LiveFingers | None = None
        self.last_used = time.monotonic()
        self.closes_at: float | None = None
        """Only a practice table has a time limit."""
        self._lock = asyncio.Lock()
        self._in_doubt = False
        self.autopilot = Autopilot(self)
        self.autopilot.notice()

    @property
    def is_busy(self) -> bool:
        in_use = self.audience.watchers or self.hand or self._lock.locked()
        return bool(in_use or is_running(self.game))

    def identify(self, tokens: Iterable[str]) -> Caller:
        try:
            return Caller(tuple(self.members[hash_of(token)] for token in tokens))
        except KeyError:
            raise Refusal("bad_token", "that token does not belong to this room") from None

    def seats_of(self, caller: Caller) -> tuple[int | None, ...]:
        return tuple(self.game.seat_of(member) for member in caller.members)

    def view(self, caller: Caller) -> RoomView:
        seats = self.seats_of(caller)
        return RoomView(
            **dict(view_of(self.game, [seat for seat in seats if seat is not None])),
            code=self.code,
            you=You(host=self.game.host in caller.members, seats=seats),
            saved=self.store is not None,
            seconds_left=self.autopilot.seconds_left,
            rematch=self.rematch,
        )

    def update_for(self, caller: Caller, clip: tuple[Frame, ...] = ()) -> str:
        return Update(clip=clip, view=self.view(caller)).model_dump_json()

    def presence(self) -> str:
        callers = [watcher.caller for watcher in self.audience.watchers]
        seats = {seat for caller in callers for seat in self.seats_of(caller) if seat is not None}
        spectators = sum(not caller.members for caller in callers)
        return Presence(seats=tuple(sorted(seats)), spectators=spectators).model_dump_json()

    def announce(self, clip: tuple[Frame, ...] = ()) -> None:
        self.audience.tell(lambda caller: self.update_for(caller, clip))

    async def join(self, caller: Caller, join: Join) -> tuple[int, str | None]:
        """Returns the seat and, for a person, its token."""
        async with self.changing():
            if join.bot is not None:
                self._require_host(caller, "seat a bot")
                require_bot(join.bot)
            seat, token = len(self.game.players), None if join.bot else new_token()
            members = {hash_of(token): self.game.version} if token else {}
            await self.commit(resolve(self.game, None, join), members=members)
            return seat, token

    async def act(self, caller: Caller, action: Sent) -> None:
        seat = self._acting_seat(caller, action)
        # Leaving a turn must not undo what its hand has already set off.
        ends_a_turn = {"resign": seat, "stand_in": getattr(action, "seat", None)}
        async with self.changing(lifting=ends_a_turn.get(action.type)):
            seat = self._acting_seat(caller, action)
            if (self.game.member_in(seat), action.id) in self.game.action_ids:
                return
            if isinstance(action, StandIn | TuneSeat) and action.bot is not None:
                require_bot(action.bot)
            if seat is not None and action.type not in ("take_back", "resign", "leave"):
                self.require_own_seat(seat)
            await self.perform(seat, action)

    def require_own_seat(self, seat: int) -> None:
        if self.game.players[seat].stand_in:
            raise Refusal("stood_in", "a bot is playing this seat: take it back first")

    @asynccontextmanager
    async def changing(self, lifting: int | None = None) -> AsyncIterator[None]:
        """Have the game to oneself, once the hand of the seat `lifting` is off the mat."""
        await self._lock.acquire()
        while self.hand and self.hand.seat == lifting:
            self._lock.release()
            await self.hand.lift_away()
            await self._lock.acquire()
        try:
            if self._in_doubt:
                await self._reload()
            yield
        finally:
            self._lock.release()

    @asynccontextmanager
    async def saving(self) -> AsyncIterator[None]:
        """A write that fails may yet have been kept, so the next change reads the room again."""
        self._in_doubt = True
        yield
        self._in_doubt = False

    async def perform(self, seat: int | None, action: Sent | TimeOut) -> None:
        """Within `changing`."""
        game = self.game
        if not isinstance(action, Lift | Play | MoveBase):
            await self.commit(resolve(game, seat, action))
            return
        if self.hand and self.hand.seat == seat:
            raise Refusal("hand_busy", "this seat's hand is already over the mat")
        camera = HighSpeedCamera() if self.audience.watchers else None
        entry = await self.workers.for_action(partial(resolve, game, seat, action, camera))
        await self.commit(entry, camera.take() if camera else ())

    async def commit(
        self, entry: Entry, clip: tuple[Frame, ...] = (), members: Mapping[str, int] | None = None
    ) -> None:
        """Save, and only then change the game and tell everyone. Within `changing`."""
        game, members = record(self.game, entry), members or {}
        if self.store:
            async with self.saving():
                await self.store.append(self.code, game, members, running=is_running(game))
        self.members.update(members)
        self._become(game, clip)

    def _become(self, game: GameState, clip: tuple[Frame, ...] = ()) -> None:
        reseated = game.players != self.game.players
        self.game, self.last_used = replace(game, log=()), time.monotonic()
        self.autopilot.notice(len(clip) * FRAME)
        self.announce(clip)
        if reseated:
            self.audience.tell_all(self.presence())

    async def _reload(self) -> None:
        assert self.store is not None
        saved = await self.store.load(self.code)
        if saved is None:
            raise Refusal("no_such_room", "this room is no longer in the database")
        self.members, self.rematch = saved.members, saved.rematch
        if len(saved.entries) != self.game.version:
            self._become(await game_from(saved, self.workers))
        self._in_doubt = False

    def _acting_seat(self, caller: Caller, action: Sent) -> int | None:
        if isinstance(action, HostAction):
            # A hand-over sent again comes from someone who is no longer the host.
            is_repeat = (self.game.member_in(None), action.id) in self.game.action_ids
            if not (is_repeat and caller.members and action.type == "hand_over"):
                self._require_host(caller, action.type)
            return None
        if not caller.members:
            raise Refusal("no_token", "send the seat's token, as Authorization: Bearer TOKEN")
        seat = self.seats_of(caller)[0]
        if isinstance(action, TableAction) and (
            seat is not None or self.game.host in caller.members
        ):
            return None
        if seat is None:
            raise Refusal("seat_only", f"this token holds no seat, so it cannot {action.type}")
        return seat

    def _require_host(self, caller: Caller, to: str) -> None:
        if not caller.members:
            raise Refusal("no_token", "send the host's token, as Authorization: Bearer TOKEN")
        if self.game.host not in caller.members:
            raise Refusal("host_only", f"only the host can {to}")
