"""One game being played. It changes by one move at a time, which is saved before it is shown."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

from polarity.bots.roster import due_bot
from polarity.game.acting import record
from polarity.game.model.actions import Configure, Lift, MoveBase, NewAction, Play, TimeOut
from polarity.game.model.log import GameState
from polarity.game.referee.film import Frame
from polarity.game.view import view_of
from polarity.physics.gesture import FRAME
from polarity.rooms.answers import AnswerCache
from polarity.rooms.audience import Audience, Goodbye
from polarity.rooms.bot_player import BotPlayer
from polarity.rooms.errors import FAILURES, NotFoundError, TokenError
from polarity.rooms.known_handling import KnownHandling
from polarity.rooms.live_fingers import LiveFingers
from polarity.rooms.messages import Presence, RoomView, Update, You, complaint
from polarity.rooms.moves import Move, move_of
from polarity.rooms.permissions import seats_of, waiting_names_of
from polarity.rooms.presence import presence_in
from polarity.rooms.saved_log import saved_game
from polarity.rooms.seat_requests import SeatRequests
from polarity.rooms.services import Services
from polarity.rooms.tokens import Caller, hash_of, with_tokens
from polarity.rooms.turn_clock import ClockedTurn, TurnClock, clocked_turn
from polarity.rooms.workers import Urgency
from polarity.rules.errors import RuleError


class Room:
    def __init__(
        self,
        code: str,
        game: GameState,
        members: Mapping[str, int],
        services: Services,
        *,
        created: datetime | None = None,
        rematch: str | None = None,
    ) -> None:
        self.code, self.services, self.rematch = code, services, rematch
        self.created = created
        """When it was first saved; None for a room that is not."""
        self.game = replace(game, log=())
        self.members = dict(members)
        """From a token's hash to a player's member number, or HOST."""
        self.audience = Audience(services.clock)
        self.seat_requests = SeatRequests(self.audience, services.clock)
        self.revealed = 0
        """How many bets the players have turned over, once the game has ended."""
        self.answers = AnswerCache()
        self.handling = KnownHandling(services.workers)
        self._lock = asyncio.Lock()
        self._in_doubt = self._is_closed = False
        self._fingers: LiveFingers | None = None
        self._following: asyncio.Task[None] | None = None
        self._turn_clock = TurnClock(services.clock, self._time_out)
        self._bots = BotPlayer(self.game, services, self.audience, self._play_for_bot)
        self._set_timers(0)

    @property
    def is_saved(self) -> bool:
        return self.created is not None

    @property
    def fingers(self) -> LiveFingers | None:
        """Those over the mat now."""
        return self._fingers

    @property
    def is_running(self) -> bool:
        """Whether a bot or the turn clock would move the game on by itself."""
        return due_bot(self.game) is not None or clocked_turn(self.game) is not None

    @property
    def is_busy(self) -> bool:
        return bool(self.audience.watchers or self._fingers or self._lock.locked())

    def identify(self, tokens: Iterable[str]) -> Caller:
        try:
            return Caller(tuple(self.members[hash_of(token)] for token in tokens))
        except KeyError:
            raise TokenError("bad_token", "that token does not belong to this room") from None

    def hear(self, caller: Caller) -> None:
        """Someone has made a request, or opened a socket."""
        self.audience.hear(caller)
        self._bots.notice_arrival()

    def view(self, caller: Caller) -> RoomView:
        seats = seats_of(self.game, caller)
        return RoomView(
            **dict(view_of(self.game, [seat for seat in seats if seat is not None])),
            code=self.code,
            you=You(
                host=self.game.host in caller.members,
                former_host=self.game.hosting.claimed_from in caller.members,
                seats=seats,
            ),
            waiting_as=waiting_names_of(self.game, caller),
            saved=self.is_saved,
            created=self.created,
            seconds_left=self._turn_clock.seconds_left,
            rematch=self.rematch,
            handling=self.handling.of(self.game),
        )

    def update_for(self, caller: Caller, clip: tuple[Frame, ...] = ()) -> str:
        return Update(clip=clip, view=self.view(caller)).model_dump_json()

    def presence(self) -> Presence:
        return presence_in(self.game, self.audience, self.seat_requests, self.revealed)

    def announce_presence(self) -> None:
        self.audience.tell_all(self.presence().model_dump_json())

    def announce(self, clip: tuple[Frame, ...] = ()) -> None:
        self.audience.tell(lambda caller: self.update_for(caller, clip))

    @asynccontextmanager
    async def changing(self, lifting: int | None = None) -> AsyncIterator[None]:
        """Have the game to oneself, once the fingers of the seat `lifting` are off the mat."""
        await self._lock.acquire()
        while self._fingers and self._fingers.seat == lifting:
            self._lock.release()
            await self._fingers.lift_away()
            await self._lock.acquire()
        try:
            if self._is_closed:
                raise NotFoundError("no_such_room", "this room has been closed")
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

    async def perform(self, seat: int | None, action: NewAction) -> None:
        """Within `changing`."""
        if not isinstance(action, Lift | Play | MoveBase | Configure):
            await self.commit(move_of(self.game, seat, action))
            return
        if self._fingers and self._fingers.seat == seat:
            raise fingers_busy()
        job = partial(move_of, self.game, seat, action, filmed=bool(self.audience.watchers))
        await self.commit(await self.services.workers.run(Urgency.VERDICT, job))

    async def commit(
        self, move: Move, members: Mapping[str, int] | None = None, revoking: int | None = None
    ) -> None:
        """Save, and only then change the game and tell everyone. Within `changing`.

        `members` are new tokens. The earlier ones of the member `revoking` stop working.
        """
        game = record(self.game, move.entry)
        await self.handling.learn(game)
        await self._save(game, members or {}, revoking)
        self._become(game, move.clip)

    async def add_tokens(self, members: Mapping[str, int]) -> None:
        """Within `changing`."""
        await self._save(self.game, members, None)

    async def catch_up(self) -> None:
        """Show what another writer has saved. Fingers that began before it lift away, in vain."""
        async with self.changing(lifting=self.game.state.seat):
            version = self.game.version
            await self._reload()
            if self.game.version == version:  # It may have a rematch now.
                self.announce()

    def bring_in(self, fingers: LiveFingers) -> None:
        """Follow these fingers until they leave, and commit what they did. Within `changing`."""
        assert self._fingers is None
        self._fingers = fingers
        self._following = asyncio.create_task(self._follow(fingers))

    def close(self, goodbye: Goodbye = Goodbye.TRY_AGAIN) -> None:
        """Nothing more happens in this copy of the room. What was saved stays."""
        self._is_closed = True
        self._turn_clock.stop()
        self._bots.stop()
        if self._following:
            self._following.cancel()
        self.audience.tell_all(goodbye)

    async def _save(
        self, game: GameState, members: Mapping[str, int], revoking: int | None
    ) -> None:
        if self.is_saved:
            async with self.saving():
                await self.services.store.append(self.code, game, members, revoking)
        self.members = with_tokens(self.members, members, revoking)

    def _become(self, game: GameState, clip: tuple[Frame, ...] = ()) -> None:
        reseated = (game.players, game.host) != (self.game.players, self.game.host)
        self.game = replace(game, log=())
        self._set_timers(len(clip) * FRAME)
        self.announce(clip)
        if reseated:
            self.announce_presence()

    def _set_timers(self, clip_seconds: float) -> None:
        if not self._is_closed:
            self._turn_clock.follow(self.game, clip_seconds)
            self._bots.follow(self.game, clip_seconds)

    async def _reload(self) -> None:
        saved = await self.services.store.load(self.code)
        if saved is None:
            raise NotFoundError("no_such_room", "this room is no longer in the database")
        self.members, self.rematch = dict(saved.members), saved.rematch
        if saved.length != self.game.version:
            known = self.game if saved.length > self.game.version else None
            self._become(await saved_game(self.services, self.code, saved, known))
        self._in_doubt = False

    async def _follow(self, fingers: LiveFingers) -> None:
        try:
            move = await fingers.follow(self.services, self.audience)
            async with self.changing():
                await self.commit(move)
        except FAILURES as error:  # It could not be saved, or the last rival has resigned.
            self.audience.tell_all(complaint(error))
            self.announce()
        finally:
            self._fingers = self._following = None
            fingers.gone.set()

    async def _time_out(self, turn: ClockedTurn) -> None:
        async with self.changing(lifting=turn.seat):
            if clocked_turn(self.game) == turn:
                await self.perform(turn.seat, TimeOut())

    async def _play_for_bot(self, game: GameState, move: Move) -> None:
        async with self.changing():
            if self.game is game:
                await self.commit(move)


class Visit(NamedTuple):
    """A room, and who is asking."""

    room: Room
    caller: Caller


def fingers_busy() -> RuleError:
    return RuleError("hand_busy", "this seat's hand is already over the mat")
