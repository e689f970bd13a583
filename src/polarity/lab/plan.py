"""What a playtest is to play. Game number `n` depends on this and on `n` alone."""

from typing import Annotated, Literal

from pydantic import Field

from polarity.game.model.chance import HIGHEST_SEED, derive
from polarity.game.model.log import Setup
from polarity.game.model.values import Model, Tremor, Whole
from polarity.physics.disc_set import DiscSet
from polarity.rules.house_rules import HouseRules

VERSION = 1
MOST_GAMES = 1_000_000


class Plan(Model):
    format: Literal["polarity-playtest"] = "polarity-playtest"
    version: Literal[1] = 1
    players: Whole
    seed: Annotated[Whole, Field(ge=0, le=HIGHEST_SEED)]
    bots: tuple[str, ...]
    """One for each seat of game 0. Each game moves them on by a seat."""
    rules: HouseRules = HouseRules()
    set: DiscSet = DiscSet()
    tremor: Tremor = 1.0
    bot_code: dict[str, str] = Field(default_factory=dict)
    """A digest of each of the user's own bots. Older folders have none."""

    def setup_of(self, game: int) -> Setup:
        seed = derive(self.seed, "game", game)
        return Setup(players=self.players, rules=self.rules, set=self.set, seed=seed)

    def bots_of(self, game: int) -> tuple[str, ...]:
        return tuple(self.bots[(seat - game) % self.players] for seat in range(self.players))
