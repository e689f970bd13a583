"""The options a game is created with. Each is declared here, and nowhere else."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from polarity.rules.declaration import ByGame, Value, declarations_in, declare
from polarity.rules.errors import BadValueError
from polarity.rules.integers import plain_int

FULL_SET = 52
MOST_DISCS = 2 * FULL_SET
MOST_TRIES = 100


@dataclass(frozen=True)
class HouseRules:
    discs: int = declare(
        FULL_SET, "The discs in the set, not counting the red one.", between=(1, MOST_DISCS)
    )
    bases: int | None = declare(
        ByGame(variant=2, base_game=5),
        "The bases of each player, or of each side in the base game. "
        "If the total is odd, the colour of the last one is drawn.",
        between=(1, 12),
    )
    hand_cost: int | None = declare(
        ByGame(variant=2, base_game=1),
        "The points lost for each disc in hand at the end.",
        between=(0, 20),
    )
    tries: int = declare(10, "The misses that end a turn.", between=(1, MOST_TRIES))
    capture: Literal["turn", "choice"] = declare(
        "turn",
        "A captured tower shows the colour of the turn. With choice, whoever captures it picks.",
        variant_only=True,
    )
    played: Literal["stay", "return"] = declare(
        "stay",
        "After a fault, the played disc stays if it leans or is in a group. With return, it always "
        "goes back to the hand, so that dropping a disc on a base does not pay.",
    )
    red: Literal["strict", "forgiving"] = declare(
        "strict",
        "A fault with the red disc eliminates the player. With forgiving, it only ends the turn, "
        "and discs stuck to the red disc or in its way go to the player's hand.",
    )
    elimination: Literal["alternate", "skip"] = declare(
        "alternate",
        "After an elimination, the colour still changes with each turn played. With skip, the "
        "empty seat uses up its colour, so that the others still play both.",
        variant_only=True,
        ignored_elsewhere=True,
    )

    def __post_init__(self) -> None:
        for name, declaration in DECLARED.items():
            declaration.check(getattr(self, name))

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> "HouseRules":
        for name in options:
            if name not in DECLARED:
                raise BadValueError(
                    "bad_rule", f"there is no house rule {name!r}; they are {', '.join(DECLARED)}"
                )
        return cls(**{name: plain_int(value) for name, value in options.items()})

    def value(self, name: str, players: int) -> Value:
        """What a rule comes to at a table of so many."""
        value: Value | None = getattr(self, name)
        return DECLARED[name].default_for(players) if value is None else value

    def number(self, name: str, players: int) -> int:
        return int(self.value(name, players))

    def departures(self, players: int) -> dict[str, Value]:
        """The rules that differ from the game's own, at a table of so many."""
        return {
            name: self.value(name, players)
            for name, declaration in DECLARED.items()
            if self.value(name, players) != declaration.default_for(players)
        }

    def require_applicable(self, players: int) -> None:
        for name, value in self.departures(players).items():
            if not (DECLARED[name].applies_to(players) or DECLARED[name].ignored_elsewhere):
                raise BadValueError(
                    "bad_rule", f"{name}={value} is for the variant only: 3 or 5 players"
                )


DECLARED = declarations_in(HouseRules)
AS_WRITTEN = HouseRules()
