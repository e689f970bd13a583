"""A room's copy of how its set is handled, so that making a view never runs the physics."""

from functools import partial

from polarity.analysis.handling import Handling
from polarity.game.model.log import GameState
from polarity.physics.disc_set import DiscSet
from polarity.rooms.workers import Urgency, Workers


class KnownHandling:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._known: dict[DiscSet, Handling] = {}

    def of(self, game: GameState) -> Handling | None:
        """None once the game is over, just as if its room had been loaded since."""
        return self._known.get(game.setup.set) if game.phase == "playing" else None

    async def learn(self, game: GameState) -> None:
        """Before `game` is shown. Only discs that are in play on a screen need it."""
        disc_set = game.setup.set
        if game.phase == "playing" and not game.is_companion and disc_set not in self._known:
            handling = await self._workers.run(Urgency.TABLE, partial(_work_out, disc_set))
            self._known = {disc_set: handling}


def _work_out(disc_set: DiscSet) -> Handling:
    from polarity.analysis.set_trials import handling_of

    return handling_of(disc_set)
