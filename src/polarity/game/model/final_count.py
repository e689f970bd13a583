"""All that a finished game's scores depend on."""

from dataclasses import dataclass

from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Finisher, Result, rank
from polarity.rules.scoring import Scoring, scoring_of


@dataclass(frozen=True)
class FinalCount:
    finishers: tuple[Finisher, ...]
    towers: ByColour
    rules: HouseRules
    """The game's, with the size of the set as the table corrected it."""

    @property
    def scoring(self) -> Scoring:
        return scoring_of(len(self.finishers), self.rules)

    @property
    def result(self) -> Result:
        return rank(self.finishers, self.towers, self.scoring)
