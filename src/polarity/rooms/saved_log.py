"""Reading a stored log a few entries at a time, since a whole one may not fit in memory."""

import logging
from collections.abc import AsyncIterator, Sequence
from functools import partial

from pydantic import ValidationError

from polarity.game.fold.entries import fold
from polarity.game.model.log import Entry, GameState, Setup
from polarity.rooms.errors import NotFoundError
from polarity.rooms.services import Services
from polarity.rooms.store import SavedRoom, Store
from polarity.rooms.workers import Urgency
from polarity.rules.errors import RuleError

BATCH = 25  # entries: a few hundredths of a second, which is all that more urgent work waits

logger = logging.getLogger(__name__)


async def batches(store: Store, code: str, start: int, stop: int) -> AsyncIterator[Sequence[str]]:
    for first in range(start, stop, BATCH):
        batch = await store.entries(code, first, min(first + BATCH, stop))
        if not batch:
            raise NotFoundError("no_such_room", "this room is no longer in the database")
        yield batch


async def saved_game(
    services: Services, code: str, saved: SavedRoom, known: GameState | None = None
) -> GameState:
    """The game that a saved log adds up to, without the log. `known` is an earlier state of it."""
    try:
        game = known or GameState.new(Setup.model_validate_json(saved.setup))
        async for batch in batches(services.store, code, game.version, saved.length):
            game = await services.workers.run(Urgency.TABLE, partial(_after, game, batch))
    except NotFoundError:
        raise
    except (RuleError, ValidationError):
        logger.error("The saved log of a room cannot be read")
        raise RuleError("damaged_room", "this room's saved game cannot be read") from None
    return game


def _after(game: GameState, batch: Sequence[str]) -> GameState:
    for text in batch:
        game = fold(game, Entry.model_validate_json(text))
    return game
