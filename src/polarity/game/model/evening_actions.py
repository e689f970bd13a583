"""What an evening adds to the log of each of its games."""

from typing import Annotated, Any, Literal

from pydantic import Field, Strict

from polarity.game.model.final_count import FinalCount
from polarity.game.model.values import USUAL_TREMOR, Identified, Model, Seat, Tremor, Whole
from polarity.rules.editions import Edition
from polarity.rules.evening import MOST_GAMES, MOST_PRESENT, Played

Games = Annotated[Whole, Field(ge=1, le=MOST_GAMES)]
Names = Annotated[tuple[str, ...], Field(max_length=MOST_PRESENT)]


class FinishedGame(Model):
    code: str | None = None
    """Of its room; None in that room itself."""
    count: FinalCount
    miscount: FinalCount | None = None
    """The count before its latest correction."""
    first: Seat

    @property
    def played(self) -> Played:
        return Played(self.count.result, self.count.finishers[self.first].name)


class OpenEvening(Identified):
    """Begins the log of an evening's game. It holds the earlier games, so it needs no other log."""

    type: Literal["evening"] = "evening"
    games: Games
    earlier: Annotated[tuple[FinishedGame, ...], Field(max_length=MOST_GAMES)] = ()
    chairs: Names = ()
    edition: Edition = "original"
    """For its first game of the variant, if it began with the base game."""


class Arrive(Identified):
    """Someone is at the evening, and has no seat in this game."""

    type: Literal["arrive"] = "arrive"
    name: str
    bot: str | None = None
    tremor: Tremor = USUAL_TREMOR
    hosts: Annotated[bool, Strict()] = False


class SetGames(Identified):
    """The host extends the evening, or cuts it short."""

    type: Literal["set_games"] = "set_games"
    games: Games


class PlanGame(Identified):
    """Between games, the host changes any of these for the next one."""

    type: Literal["plan_game"] = "plan_game"
    chairs: Names | None = None
    """Everyone present, in a new order."""
    leaving: str | None = None
    variant: Annotated[bool, Strict()] | None = None
    """Whether people sit out so that 3 or 5 play."""
    sitting_out: Names | None = None
    """They sit out before those whose turn it is."""
    rules: dict[str, Any] | None = None
    """All the house rules. One that is left out goes back to its default."""
