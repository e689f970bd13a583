"""One game being played: its log, who holds its seats, and who is watching."""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from polarity.bots.roster import bot_action, due_bot, require_bot
from polarity.game.acting import record, resolve
from polarity.game.actions import HostAction, Join, Lift, Play, SeatAction
from polarity.game.film import Camera, Frame
from polarity.game.log import HOST, Entry, Game
from polarity.game.view import view_of
from polarity.physics.gesture import FRAME
from polarity.rules.errors import RuleError
from polarity.server.audience import Audience
from polarity.server.messages import RoomView, Update, You
from polarity.server.refusals import Refusal
from polarity.server.tokens import Caller, hash_of, new_token
from polarity.server.workers import Workers

if TYPE_CHECKING:
    from polarity.server.live_hand import LiveHand

READING_TIME = 3.0  # s that bots wait, beyond a clip, for a page to say it has shown it

logger = logging.getLogger(__name__)


class Room:
    def __init__(self, code: str, game: Game, members: dict[str, int], workers: Workers) -> None:
        self.code, self.game, self.workers = code, game, workers
        self.members = members
        """From a token's hash to a player's member number, or HOST."""
        self.rematch: str | None = None
        self.audience = Audience()
        self.hand: LiveHand | None = None
        self.lock = asyncio.Lock()
        """Held while the game is being changed."""
        self._bots: asyncio.Task[None] | None = None
        self._shown_by = 0.0

    def identify(self, tokens: Iterable[str]) -> Caller:
        try:
            return Caller(tuple(self.members[hash_of(token)] for token in tokens))
        except KeyError:
            raise Refusal("bad_token", "that token does not belong to this room") from None

    def seats_of(self, caller: Caller) -> tuple[int | None, ...]:
        return tuple(self.game.seat_of(member) for member in caller.members)

    def view(self, caller: Caller) -> RoomView:
        seats = self.seats_of(caller)
        view = view_of(self.game, [seat for seat in seats if seat is not None])
        you = You(host=caller.is_host, seats=seats)
        return RoomView(**dict(view), code=self.code, you=you, rematch=self.rematch)

    async def join(self, caller: Caller, join: Join) -> tuple[int, str | None]:
        """Returns the seat and, for a person, its token."""
        if join.bot is not None:
            require_host(caller, "seat a bot")
            require_bot(join.bot)
        async with self.lock:
            seat, member = len(self.game.players), len(self.game.log)
            await self.commit(Entry(action=join))
            if join.bot:
                return seat, None
            token = new_token()
            self.members[hash_of(token)] = member
            return seat, token

    async def act(self, caller: Caller, action: SeatAction | HostAction) -> None:
        if self.hand and action.type == "resign" and self.hand.seat in self.seats_of(caller):
            await self.hand.lift_away()
        async with self.lock:
            seat = self._acting_seat(caller, action)
            if not self._is_repeat(seat, action):
                await self._perform(seat, action)

    async def commit(self, entry: Entry, clip: tuple[Frame, ...] = ()) -> None:
        """Add to the log, then tell everyone. The caller holds the lock."""
        self.game = record(self.game, entry)
        now = asyncio.get_running_loop().time()
        self._shown_by = now + len(clip) * FRAME + READING_TIME
        self.announce(clip)
        self.rouse_bots()

    def announce(self, clip: tuple[Frame, ...] = ()) -> None:
        self.audience.tell(lambda caller: self.update_for(caller, clip))

    def update_for(self, caller: Caller, clip: tuple[Frame, ...] = ()) -> str:
        return Update(clip=clip, view=self.view(caller)).model_dump_json()

    def rouse_bots(self) -> None:
        if (self._bots is None or self._bots.done()) and due_bot(self.game) is not None:
            self._bots = asyncio.create_task(self._play_bots())

    def close(self) -> None:
        if self._bots:
            self._bots.cancel()

    def _acting_seat(self, caller: Caller, action: SeatAction | HostAction) -> int | None:
        if isinstance(action, HostAction):
            require_host(caller, action.type)
            return None
        if not caller.members:
            raise Refusal("no_token", "send the seat's token, as Authorization: Bearer TOKEN")
        if caller.members[0] == HOST:
            raise Refusal(
                "seat_only", f"the host's token holds no seat, so it cannot {action.type}"
            )
        return self.game.seat_of(caller.members[0])

    def _is_repeat(self, seat: int | None, action: SeatAction | HostAction) -> bool:
        member = HOST if seat is None else self.game.players[seat].member
        return action.id is not None and (member, action.id) in self.game.action_ids

    async def _perform(self, seat: int | None, action: SeatAction | HostAction) -> None:
        game = self.game
        if self.hand and isinstance(action, Lift | Play) and self.hand.seat == seat:
            raise Refusal("hand_busy", "this seat's hand is already over the mat")
        camera = Camera(game.board) if self.audience.watchers else None
        entry = await self.workers.for_action(partial(resolve, game, seat, action, camera))
        await self.commit(entry, camera.take() if camera else ())

    async def _play_bots(self) -> None:
        try:
            while (seat := due_bot(game := self.game)) is not None:
                action = await self.workers.for_bot(partial(bot_action, game, seat))
                if game.phase == "playing":
                    await self.audience.catch_up(len(game.log), self._shown_by)
                async with self.lock:
                    if self.game is game:
                        await self._perform(seat, action)
        except RuleError:
            logger.exception("a bot's action was refused")


def require_host(caller: Caller, to: str) -> None:
    if not caller.members:
        raise Refusal("no_token", "send the host's token, as Authorization: Bearer TOKEN")
    if not caller.is_host:
        raise Refusal("host_only", f"only the host can {to}")
