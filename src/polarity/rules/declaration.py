"""How a house rule is declared. Checks, help, forms and the table in the docs all follow it."""

from dataclasses import dataclass, field, fields
from typing import Any, get_args

from polarity.rules.errors import BadValueError
from polarity.rules.seats import is_variant

Value = int | str


@dataclass(frozen=True)
class ByGame:
    """A default that depends on the game."""

    variant: Value
    base_game: Value


@dataclass(frozen=True)
class Declaration:
    name: str
    about: str
    values: range | tuple[str, ...]
    default: Value | ByGame
    variant_only: bool
    ignored_elsewhere: bool
    """Whether the base game, where it does nothing, accepts it all the same."""
    fewest_players: int
    in_workshop: bool
    """Whether it is one of the many numbers that only the workshop offers on screen."""

    @property
    def values_in_words(self) -> str:
        if isinstance(self.values, range):
            return f"a whole number from {self.values[0]} to {self.values[-1]}"
        return " or ".join(self.values)

    @property
    def default_in_words(self) -> str:
        if isinstance(self.default, ByGame):
            return (
                f"{self.default.variant} in the variant, {self.default.base_game} in the base game"
            )
        return str(self.default)

    def default_for(self, players: int) -> Value:
        if isinstance(self.default, ByGame):
            return self.default.variant if is_variant(players) else self.default.base_game
        return self.default

    def applies_to(self, players: int) -> bool:
        return players >= self.fewest_players and (is_variant(players) or not self.variant_only)

    def check(self, value: object) -> None:
        if value is None and isinstance(self.default, ByGame):
            return
        if type(value) not in (int, str) or value not in self.values:
            raise BadValueError(
                "bad_rule", f"{self.name} must be {self.values_in_words}, not {value!r}"
            )


def declare(
    default: Value | ByGame,
    about: str,
    *,
    between: tuple[int, int] | None = None,
    variant_only: bool = False,
    ignored_elsewhere: bool = False,
    fewest_players: int = 0,
    in_workshop: bool = False,
) -> Any:
    """A field of `HouseRules`: a number `between` two bounds, or one of its type's words.

    A default that depends on the game is kept as None, so that it follows the number of seats.
    """
    stored = None if isinstance(default, ByGame) else default
    scope = (variant_only, ignored_elsewhere, fewest_players, in_workshop)
    declared = (about, between, default, *scope)
    return field(default=stored, metadata={"declared": declared})


def declarations_in(rules: type) -> dict[str, Declaration]:
    found = {}
    for rule in fields(rules):
        about, between, default, *scope = rule.metadata["declared"]
        values = range(between[0], between[1] + 1) if between else get_args(rule.type)
        found[rule.name] = Declaration(rule.name, about, values, default, *scope)
    return found
