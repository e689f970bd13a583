"""The table at which an evening's next game would be played, as things stand."""

from dataclasses import replace

from polarity.game.fold.evening import require_evening
from polarity.game.model.log import GameState
from polarity.game.model.values import Shown
from polarity.game.table_rules import RuleSetting, departures_of
from polarity.rules.editions import carried_over
from polarity.rules.evening import next_starter, seats_for, who_sits_out
from polarity.rules.house_rules import AS_WRITTEN, DECLARED, HouseRules


class NextGame(Shown):
    seats: tuple[str, ...]
    sitting_out: tuple[str, ...]
    first: str
    variant: bool
    """Whether people sit out, if need be, so that 3 or 5 play."""
    variant_seats: int | None
    """How many would then play; null if that changes nothing."""
    rules: HouseRules
    departures: tuple[RuleSetting, ...]


def next_game_of(game: GameState) -> NextGame:
    """Once the game is over."""
    evening, games = require_evening(game), [each.played for each in game.evening_games]
    variant = game.state.variant if evening.next_variant is None else evening.next_variant
    chairs = evening.chairs
    most, odd = (seats_for(len(chairs), variant=choice) for choice in (False, True))
    resting = who_sits_out(games, chairs, odd if variant else most, evening.volunteers)
    seats = tuple(name for name in chairs if name not in resting)
    rules = evening.next_rules or game.final_count.rules
    # Rules that were planned were meant for a table of either size.
    for before in (3, 5) if evening.next_rules else (game.state.players,):
        rules = carried_over(rules, before, len(seats))
    rules = _applicable(rules, len(seats))
    return NextGame(
        seats=seats,
        sitting_out=resting,
        first=next_starter(games, chairs, seats),
        variant=variant,
        variant_seats=odd if odd != most else None,
        rules=rules,
        departures=departures_of(len(seats), rules),
    )


def _applicable(rules: HouseRules, players: int) -> HouseRules:
    """The base game does without the rules that are for the variant only."""
    unfit = (name for name, rule in DECLARED.items() if not rule.applies_to(players))
    return replace(rules, **{name: getattr(AS_WRITTEN, name) for name in unfit})
