"""Reading a log a few entries at a time, since a whole one may not fit in memory."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from functools import partial, reduce

from pydantic import ValidationError

from polarity.game.fold.entries import fold
from polarity.game.model.log import Entry, GameState, Setup
from polarity.rooms.errors import NotFoundError
from polarity.rooms.services import Services
from polarity.rooms.store import SavedRoom
from polarity.rooms.workers import Urgency
from polarity.rules.errors import RuleError

BATCH = 25  # entries: a few hundredths of a second, which is all that more urgent work waits

ReadLog = Callable[[int, int], Awaitable[Sequence[str]]]
"""Gives a slice of a log, or the first part of it, each entry as JSON."""

logger = logging.getLogger(__name__)


async def batches(read: ReadLog, start: int, stop: int) -> AsyncIterator[Sequence[str]]:
    while start < stop:
        batch = await read(start, min(start + BATCH, stop))
        if not batch:
            raise NotFoundError("no_such_room", "this room is no longer in the database")
        yield batch
        start += len(batch)


def parsed(batch: Sequence[str]) -> Iterator[Entry]:
    """Lazily, so that it happens in the job that uses them."""
    return map(Entry.model_validate_json, batch)


async def saved_game(
    services: Services, code: str, saved: SavedRoom, known: GameState | None = None
) -> GameState:
    """The game that a saved log adds up to, without the log. `known` is an earlier state of it."""
    read, run = partial(services.store.entries, code), services.workers.run
    try:
        game = known or GameState.new(Setup.model_validate_json(saved.setup))
        async for batch in batches(read, game.version, saved.length):
            game = await run(Urgency.TABLE, partial(after_batch, game, batch))
    except NotFoundError:
        raise
    except (RuleError, ValidationError):
        logger.error("The saved log of a room cannot be read")
        raise RuleError("damaged_room", "this room's saved game cannot be read") from None
    return game


def after_batch(game: GameState, batch: Sequence[str]) -> GameState:
    return reduce(fold, parsed(batch), game)
