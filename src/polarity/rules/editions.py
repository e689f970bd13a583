"""The editions of the variant: sets of house rules, chosen with `preset`.

A preset is expanded as it comes in, and a game stores the rules. So an edition can be tuned again
without changing any score of the past. `docs/players/playtest.md` gives the evidence for each.
"""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, Literal, get_args

from polarity.rules.declaration import Value
from polarity.rules.errors import BadValueError
from polarity.rules.house_rules import AS_WRITTEN, DECLARED, PRESET, HouseRules
from polarity.rules.seats import is_variant, require_players

Edition = Literal["original", "clean", "balanced"]
EDITIONS: tuple[Edition, ...] = get_args(Edition)
SCREEN_EDITION: Edition = "clean"
"""What the page offers first for a game on a screen. Everything else defaults to `original`."""

ABOUT_PRESET = (
    "An edition of the variant, which other rules can override. The original is the variant as "
    "written. In clean, a fault made on purpose is a gift to the next player, and a pass has a "
    "cost. Balanced is clean, with a price on the bolder bets and starting points for some places "
    "in the order of play. The base game is the same in all three."
)

_CLEAN: dict[str, Value] = {"played": "return", "capture": "choice", "passing": "costly"}
_BALANCED: dict[int, dict[str, Value]] = {
    3: {"price_5": 9, "price_6": 20, "start_1": 1, "start_2": 3},
    5: {"price_5": 8, "price_6": 19, "start_1": 2, "start_5": 3},
}

_OF_THE_TABLE = ("discs", "bases", "tries", "red")
EDITION_RULES = tuple(name for name in DECLARED if name not in _OF_THE_TABLE)
"""Those that a preset sets. The others suit a set or its players, under any edition."""


def changes_of(edition: Edition, players: int) -> dict[str, Value]:
    """Where an edition departs from the game as written, at a table of so many."""
    require_players(players)
    if edition == "original" or not is_variant(players):
        return {}
    return _CLEAN | (_BALANCED[players] if edition == "balanced" else {})


def expanded(options: Mapping[str, Any], players: int) -> dict[str, Any]:
    """The same options, with any preset replaced by every rule that it sets."""
    if PRESET not in options:
        return dict(options)
    edition = options[PRESET]
    if not isinstance(edition, str) or edition not in EDITIONS:
        raise BadValueError(
            "bad_rule", f"{PRESET} must be {' or '.join(EDITIONS)}, not {edition!r}"
        )
    usual = {name: getattr(AS_WRITTEN, name) for name in EDITION_RULES}
    overrides = {name: value for name, value in options.items() if name != PRESET}
    return usual | changes_of(edition, players) | overrides


def rules_chosen(options: Mapping[str, Any], players: int) -> HouseRules:
    """For new input, which may name a preset."""
    return HouseRules.from_options(expanded(options, players))


def edition_of(rules: HouseRules, players: int) -> Edition | None:
    """None in the base game, and for rules that are no edition as the editions stand today."""
    changes = {k: v for k, v in rules.departures(players).items() if k in EDITION_RULES}
    named = (edition for edition in EDITIONS if changes == changes_of(edition, players))
    return next(named, None) if is_variant(players) else None


def carried_over(rules: HouseRules, before: int, players: int) -> HouseRules:
    """The same edition at a table of another size. Other rules stay as they are."""
    edition = edition_of(rules, before)
    if edition in (None, "original") or players == before:
        return rules
    return HouseRules.from_options(asdict(rules) | expanded({PRESET: edition}, players))
