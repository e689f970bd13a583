"""What the server does in a room by itself: the bots' moves, and the turn clock."""

import asyncio
import logging
from functools import partial
from typing import TYPE_CHECKING

from polarity.bots.roster import bot_action, due_bot
from polarity.game.model.actions import TimeOut
from polarity.game.model.log import GameState
from polarity.rooms.messages import complaint
from polarity.rooms.refusals import Refusal, StorageError
from polarity.rules.errors import RuleError

if TYPE_CHECKING:
    from polarity.rooms.room import Room

READING_TIME = 3.0  # s that bots wait, beyond a clip, for a page to say it has shown it
RETRY_AFTER = 2.0  # s, when a move could not be saved

logger = logging.getLogger(__name__)


def clocked_turn(game: GameState) -> tuple[int, int] | None:
    """The number and seat of the turn that the clock is running for."""
    seat = game.state.seat
    if not game.clock or game.is_companion or game.phase != "playing" or seat is None:
        return None
    return None if game.players[seat].played_by else (game.state.turns, seat)


def is_running(game: GameState) -> bool:
    """Whether the game would go on with nobody there."""
    return due_bot(game) is not None or clocked_turn(game) is not None


class Autopilot:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._now = asyncio.get_running_loop().time
        self._shown_by = self._deadline = 0.0
        self._turn: tuple[int, int] | None = None
        self._bots: asyncio.Task[None] | None = None
        self._clocks: set[asyncio.Task[None]] = set()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def seconds_left(self) -> float | None:
        return round(max(0.0, self._deadline - self._now()), 1) if self._turn else None

    def notice(self, clip_seconds: float = 0.0) -> None:
        """The game has changed, and pages will take `clip_seconds` to show how."""
        game = self._room.game
        self._shown_by = self._now() + clip_seconds + READING_TIME
        if (turn := clocked_turn(game)) != self._turn:
            self._turn, self._deadline = turn, self._now() + clip_seconds + game.clock
            self._set_timer(self._deadline)
        if (self._bots is None or self._bots.done()) and due_bot(game) is not None:
            self._bots = asyncio.create_task(self._play_bots())

    def stop(self) -> None:
        for running in (self._timer, self._bots, *self._clocks):
            if running:
                running.cancel()

    def _set_timer(self, when: float) -> None:
        if self._timer:
            self._timer.cancel()
        if self._turn:
            self._timer = asyncio.get_running_loop().call_at(when, self._ring, self._turn)

    def _ring(self, turn: tuple[int, int]) -> None:
        task = asyncio.create_task(self._time_out(turn))
        self._clocks.add(task)
        task.add_done_callback(self._clocks.discard)

    async def _time_out(self, turn: tuple[int, int]) -> None:
        room = self._room
        try:
            async with room.changing(lifting=turn[1]):
                if clocked_turn(room.game) == turn:
                    await room.perform(turn[1], TimeOut())
        except (StorageError, Refusal):
            if self._turn == turn:
                self._set_timer(self._now() + RETRY_AFTER)

    async def _play_bots(self) -> None:
        room = self._room
        while (seat := due_bot(game := room.game)) is not None:
            action = await room.workers.for_bot(partial(bot_action, game, seat))
            if game.phase == "playing":
                await room.audience.catch_up(game.version, self._shown_by)
            try:
                async with room.changing():
                    if room.game is game:
                        await room.perform(seat, action)
            except (StorageError, Refusal) as error:
                room.audience.tell_all(complaint(error))
                await asyncio.sleep(RETRY_AFTER)
            except RuleError:
                logger.exception("A bot's action was refused")
                return
