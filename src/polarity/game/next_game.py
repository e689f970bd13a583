"""The table at which an evening's next game would be played, as things stand."""

from dataclasses import asdict, replace

from polarity.game.fold.evening import require_evening, wants_variant
from polarity.game.model.log import Evening, GameState
from polarity.game.model.values import Shown
from polarity.game.table_rules import RuleSetting, departures_of
from polarity.rules.editions import EDITION_RULES, carried_over, rules_chosen
from polarity.rules.evening import next_starter, seats_for, who_sits_out
from polarity.rules.house_rules import AS_WRITTEN, DECLARED, PRESET, HouseRules
from polarity.rules.seats import is_variant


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
    variant = wants_variant(game, evening)
    chairs = evening.chairs
    most, odd = (seats_for(len(chairs), variant=choice) for choice in (False, True))
    resting = who_sits_out(games, chairs, odd if variant else most, evening.volunteers)
    seats = tuple(name for name in chairs if name not in resting)
    rules = _applicable(_rules_for(len(seats), game, evening), len(seats))
    return NextGame(
        seats=seats,
        sitting_out=resting,
        first=next_starter(games, chairs, seats),
        variant=variant,
        variant_seats=odd if odd != most else None,
        rules=rules,
        departures=departures_of(len(seats), rules),
    )


def _rules_for(players: int, game: GameState, evening: Evening) -> HouseRules:
    rules = evening.next_rules or game.final_count.rules
    before = evening.next_rules_for or game.state.players
    if is_variant(before) or not is_variant(players):
        return carried_over(rules, before, players)
    changes = _latest_variant(players, game, evening).departures(players)
    of_edition = {name: value for name, value in changes.items() if name in EDITION_RULES}
    return HouseRules.from_options(asdict(rules) | of_edition)


def _latest_variant(players: int, game: GameState, evening: Evening) -> HouseRules:
    """The base game has no edition, so after it the variant comes back as it was last played."""
    for each in reversed(game.evening_games):
        if is_variant(before := len(each.count.finishers)):
            return carried_over(each.count.rules, before, players)
    return rules_chosen({PRESET: evening.edition}, players)


def _applicable(rules: HouseRules, players: int) -> HouseRules:
    """The base game does without the rules that are for the variant only."""
    unfit = (name for name, rule in DECLARED.items() if not rule.applies_to(players))
    return replace(rules, **{name: getattr(AS_WRITTEN, name) for name in unfit})
