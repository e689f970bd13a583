"""The time limit on a person's turn."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from polarity.game.model.log import GameState
from polarity.rooms.clock import Clock
from polarity.rooms.errors import FAILURES

RETRY_AFTER = 2.0  # s, when a time-out could not be saved


class ClockedTurn(NamedTuple):
    number: int
    seat: int


def clocked_turn(game: GameState) -> ClockedTurn | None:
    """The turn that the clock is running for."""
    seat = game.state.seat
    if not game.clock or game.is_companion or game.phase != "playing" or seat is None:
        return None
    return None if game.players[seat].played_by else ClockedTurn(game.state.turns, seat)


class TurnClock:
    def __init__(self, clock: Clock, time_out: Callable[[ClockedTurn], Awaitable[None]]) -> None:
        self._clock, self._time_out = clock, time_out
        self._turn: ClockedTurn | None = None
        self._deadline = 0.0
        self._waiting: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def seconds_left(self) -> float | None:
        return round(max(0.0, self._deadline - self._clock.now()), 1) if self._turn else None

    def follow(self, game: GameState, clip_seconds: float) -> None:
        """A new turn's time starts once pages have shown the clip that led to it."""
        if (turn := clocked_turn(game)) == self._turn:
            return
        self._turn, self._deadline = turn, self._clock.now() + clip_seconds + game.clock
        if self._waiting:
            self._waiting.cancel()
        if turn:
            self._waiting = task = asyncio.create_task(self._run(turn))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _run(self, turn: ClockedTurn) -> None:
        await self._clock.sleep(self._deadline - self._clock.now())
        self._waiting = None  # From here a new turn must not cancel it: it may be saving.
        while self._turn == turn:
            try:
                await self._time_out(turn)
                return
            except FAILURES:
                await self._clock.sleep(RETRY_AFTER)
