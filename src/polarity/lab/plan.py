"""What a playtest or a tournament is to play. Game `n` depends on this and on `n` alone."""

from typing import Annotated, Final, Literal

from pydantic import Field

from polarity.bots.loading import is_own
from polarity.game.model.chance import HIGHEST_SEED, derive
from polarity.game.model.log import Setup
from polarity.game.model.values import Model, Tremor, Whole
from polarity.lab.seating import tournament_seats
from polarity.physics.disc_set import DiscSet
from polarity.rules.house_rules import HouseRules

VERSION = 1
MOST_GAMES = 1_000_000
MOST_BOTS = 200

Format = Literal["polarity-playtest", "polarity-tournament"]
PLAYTEST: Final = "polarity-playtest"
TOURNAMENT: Final = "polarity-tournament"


class Plan(Model):
    format: Format = PLAYTEST
    version: Literal[1] = 1
    players: Whole
    seed: Annotated[Whole, Field(ge=0, le=HIGHEST_SEED)]
    bots: tuple[str, ...]
    """In a playtest, one for each seat of game 0. In a tournament, any number."""
    rules: HouseRules = HouseRules()
    set: DiscSet = DiscSet()
    tremor: Tremor = 1.0
    bot_code: dict[str, str] = Field(default_factory=dict)
    """A digest of each of the user's own bots. Older folders have none."""

    @property
    def kind(self) -> str:
        """The word for it, which is also its command."""
        return self.format.removeprefix("polarity-")

    @property
    def has_own_bots(self) -> bool:
        return any(map(is_own, self.bots))

    def setup_of(self, game: int) -> Setup:
        seed = derive(self.seed, "game", game)
        return Setup(players=self.players, rules=self.rules, set=self.set, seed=seed)

    def bots_of(self, game: int) -> tuple[str, ...]:
        if self.format == TOURNAMENT:
            return tournament_seats(self.bots, self.players, self.seed, game)
        return tuple(self.bots[(seat - game) % self.players] for seat in range(self.players))
