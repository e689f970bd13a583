"""What a table plays by, worked out so that nobody who shows it has to know a rule."""

from functools import lru_cache

from polarity.game.model.values import Shown
from polarity.rules import opening
from polarity.rules.deal import Deal, deal
from polarity.rules.declaration import Value
from polarity.rules.editions import Edition, edition_of
from polarity.rules.house_rules import DECLARED, HouseRules
from polarity.rules.scoring import Scoring


class RuleSetting(Shown):
    name: str
    value: Value
    default: Value
    """The game's own. Any other value is a departure, which every player must be shown."""


class TableRules(Shown):
    seats: int
    variant: bool
    rules: HouseRules
    """As they were chosen. Null leaves a rule at a default that depends on the game."""
    house_rules: tuple[RuleSetting, ...]
    """Those that apply to this game, and what each comes to."""
    edition: Edition | None
    """The one that these rules make up. Null in the base game, and if they make up none."""
    deal: Deal
    scoring: Scoring
    sides: tuple[int, ...]
    """The side of each seat. The seats of one side share a hand."""


def departures_of(players: int, rules: HouseRules) -> tuple[RuleSetting, ...]:
    """For a table that is only mentioned, and need not be described in full."""
    return tuple(each for each in _settings(players, rules) if each.value != each.default)


def _settings(players: int, rules: HouseRules) -> tuple[RuleSetting, ...]:
    return tuple(
        RuleSetting(name=name, value=rules.value(name, players), default=rule.default_for(players))
        for name, rule in DECLARED.items()
        if rule.applies_to(players)
    )


@lru_cache(maxsize=64)  # Every view carries one.
def table_rules_of(players: int, rules: HouseRules) -> TableRules:
    """Raises RuleError if no game could be dealt."""
    state = opening.new_game(players, rules)
    return TableRules(
        seats=players,
        variant=state.variant,
        rules=rules,
        house_rules=_settings(players, rules),
        edition=edition_of(rules, players),
        deal=deal(players, rules),
        scoring=state.scoring,
        sides=tuple(state.side_of(seat) for seat in range(players)),
    )
