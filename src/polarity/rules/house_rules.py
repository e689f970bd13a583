"""The options a game is created with. Each is declared here, and nowhere else."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from polarity.rules.declaration import ByGame, Value, declarations_in, declare
from polarity.rules.errors import BadValueError
from polarity.rules.integers import plain_int
from polarity.rules.seats import PLAYER_COUNTS

FULL_SET = 52
MOST_DISCS = 2 * FULL_SET
MOST_TRIES = 100
PRESET = "preset"
"""Given like a house rule, but never stored: `editions` turns it into the rules it stands for."""


def _for_designers(default: int, about: str, between: tuple[int, int], players: int = 0) -> Any:
    return declare(
        default, about, between=between, variant_only=True, fewest_players=players, in_workshop=True
    )


def _bet(number: int) -> Any:
    about = (
        f"With a bet of {number}, the points for a disc in towers of the colour bet on. "
        "A disc of the other colour scores 6 less that number."
    )
    return _for_designers(number, about, (3, 9))


def _price(number: int) -> Any:
    return _for_designers(0, f"The points that a bet of {number} costs.", (0, 60))


def _start(place: int, ordinal: str) -> Any:
    return _for_designers(0, f"The starting points of whoever plays {ordinal}.", (0, 20), place)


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
    last_round: Literal["stop", "finish"] = declare(
        "stop",
        "The game ends as soon as a hand is empty. With finish, the round is played out, so that "
        "everyone has had as many turns.",
        variant_only=True,
    )
    bet_4: int = _bet(4)
    bet_5: int = _bet(5)
    bet_6: int = _bet(6)
    price_4: int = _price(4)
    price_5: int = _price(5)
    price_6: int = _price(6)
    start_1: int = _start(1, "first")
    start_2: int = _start(2, "second")
    start_3: int = _start(3, "third")
    start_4: int = _start(4, "fourth of five")
    start_5: int = _start(5, "fifth")
    passing: Literal["free", "costly"] = declare(
        "free",
        "On screen, a turn can be passed, or run out of tries or time. With costly, its player "
        "then takes a disc from the rival who holds the most, but never a last disc. Of rivals who "
        "hold as many, the next to play gives it.",
        variant_only=True,
    )

    def __post_init__(self) -> None:
        for name, declaration in DECLARED.items():
            declaration.check(getattr(self, name))

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> "HouseRules":
        for name in options:
            if name not in DECLARED:
                known = ", ".join([*DECLARED, PRESET])
                raise BadValueError(
                    "bad_rule", f"there is no house rule {name!r}; they are {known}"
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
            rule = DECLARED[name]
            if not (rule.applies_to(players) or rule.ignored_elsewhere):
                tables = " or ".join(str(n) for n in PLAYER_COUNTS if rule.applies_to(n))
                raise BadValueError(
                    "bad_rule", f"{name}={value} is for the variant only: {tables} players"
                )


DECLARED = declarations_in(HouseRules)
AS_WRITTEN = HouseRules()
