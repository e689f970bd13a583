"""Playing the seats of a room's bots."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from polarity.bots.roster import bot_action, due_bot
from polarity.game.model.log import GameState
from polarity.rooms import limits
from polarity.rooms.audience import Audience
from polarity.rooms.errors import FAILURES
from polarity.rooms.messages import complaint
from polarity.rooms.moves import Move, move_of
from polarity.rooms.services import Services
from polarity.rooms.store import conflict
from polarity.rooms.workers import Portable, Urgency
from polarity.rules.errors import RuleError

READING_TIME = 3.0  # s that bots wait, beyond a clip, for a page to say it has shown it
RETRY_AFTER = 2.0  # s, when a move could not be saved

logger = logging.getLogger(__name__)


class BotPlayer:
    """`play` makes a move, unless the game is no longer the one that it was chosen for."""

    def __init__(
        self,
        game: GameState,
        services: Services,
        audience: Audience,
        play: Callable[[GameState, Move], Awaitable[None]],
    ) -> None:
        self._game, self._services, self._audience, self._play = game, services, audience, play
        self._shown_by = 0.0
        self._task: asyncio.Task[None] | None = None
        self._thinking: asyncio.Task[Move] | None = None
        self._thinking_at = Urgency.UNWATCHED

    def follow(self, game: GameState, clip_seconds: float) -> None:
        """The game has changed, and pages will take `clip_seconds` to show how."""
        self._game = game
        self._shown_by = self._services.clock.now() + clip_seconds + READING_TIME
        if self._thinking:
            self._thinking.cancel()
        if (self._task is None or self._task.done()) and due_bot(game) is not None:
            self._task = asyncio.create_task(self._run())

    def notice_arrival(self) -> None:
        """A move that waits among the unwatched goes ahead, if someone now waits for it."""
        if self._thinking and self._urgency() < self._thinking_at:
            self._thinking.cancel()

    def stop(self) -> None:
        for task in (self._task, self._thinking):
            if task:
                task.cancel()

    async def _run(self) -> None:
        while (seat := due_bot(game := self._game)) is not None:
            try:
                move = await self._think(game, seat)
            except RuleError:
                logger.exception("A bot's action was refused")
                return
            if move is None:
                continue
            if game.phase == "playing":
                await self._audience.catch_up(game.version, self._shown_by)
            try:
                await self._play(game, move)
            except FAILURES as error:
                if error.code != conflict().code:  # Else another tab has made the move.
                    self._audience.tell_all(complaint(error))
                await self._services.clock.sleep(RETRY_AFTER)

    async def _think(self, game: GameState, seat: int) -> Move | None:
        """None if it was called off. The room is not locked meanwhile, so nobody waits for it."""
        budget, filmed = self._services.most_rehearsals, bool(self._audience.watchers)
        work = partial(_bot_move, game, seat, budget, filmed=filmed)
        job = Portable(lambda: work)
        self._thinking_at = self._urgency()
        thinking = asyncio.create_task(self._services.workers.run(self._thinking_at, job))
        self._thinking = thinking
        await asyncio.wait([thinking])
        self._thinking = None
        return None if thinking.cancelled() else thinking.result()

    def _urgency(self) -> Urgency:
        audience, people = self._audience, (p for p in self._game.players if not p.played_by)
        is_watched = audience.watchers or any(
            audience.silence_of(person.member) < limits.PAUSE_SECONDS for person in people
        )
        return Urgency.TABLE if is_watched else Urgency.UNWATCHED


def _bot_move(game: GameState, seat: int, budget: int | None, *, filmed: bool) -> Move:
    return move_of(game, seat, bot_action(game, seat, most_rehearsals=budget), filmed=filmed)
