"""Checks on new input. A stored log never passes through here, so these may grow stricter."""

from dataclasses import asdict
from typing import Any

from polarity.game.fold import companion, corrections, evening, seating
from polarity.game.fold.entries import require_full
from polarity.game.model.actions import Configure, Join, NewAction, Rename
from polarity.game.model.companion_actions import CorrectCount, Finish, Told
from polarity.game.model.evening_actions import Arrive, PlanGame
from polarity.game.model.log import GameState, Setup
from polarity.game.next_game import next_game_of
from polarity.game.referee import bases
from polarity.physics.disc_set import DiscSet
from polarity.physics.errors import PhysicsError
from polarity.physics.named_sets import NAMED_SETS
from polarity.rules.deal import deal
from polarity.rules.editions import edition_of, expanded
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.evening import MOST_PRESENT
from polarity.rules.final_count import check_final_count, stopped_early
from polarity.rules.house_rules import PRESET, HouseRules
from polarity.rules.names import clean_name
from polarity.rules.state import State

MOST_NON_MOVES = 2000
# What brings a game nearer its end, so that the rules bound how often it happens.
_PROGRESS = (
    *("choose_colour", "start", "lift", "play", "pass"),
    *("resign", "time_out", "take_back", "finish"),
)
# What a table needs when someone has gone, so that no player can use it all up before leaving.
_RESCUES = ("claim_host", "stand_in", "hand_back", "agree_finish")
KEPT_FOR_RESCUES = 200


def require_playable(disc_set: DiscSet) -> None:
    """Any set but a named one is tried out, which takes the physics a moment."""
    if disc_set not in NAMED_SETS.values():
        try:
            bases.check_set(disc_set)
        except PhysicsError as error:
            raise BadValueError("bad_set", str(error)) from None


def check_setup(setup: Setup) -> None:
    count = deal(setup.players, setup.rules).bases
    if setup.mode == "digital" and count != deal(setup.players).bases:
        bases.check_room_for(setup.set, count)  # The usual counts are checked with the set.


def with_rules_spelt_out(game: GameState, action: NewAction) -> NewAction:
    """The log never names a preset, because its meaning may change."""
    match action:
        case Configure() if seating.is_open(game):
            players = game.state.players if action.players is None else action.players
            rules = _retuned(game.state, players) | expanded(action.rules or {}, players)
        case PlanGame(rules=dict() as given) if game.evening and game.phase == "over":
            table = next_game_of(evening.apply(game, action.model_copy(update={"rules": None})))
            rules = expanded(given, len(table.seats))
        case _:
            return action
    return action.model_copy(update={"rules": rules}) if rules else action


def _retuned(state: State, players: int) -> dict[str, Any]:
    """What `balanced` changes when the seats do. It is the one edition tuned for each table."""
    if edition_of(state.rules, state.players) != "balanced" or players == state.players:
        return {}
    return expanded({PRESET: "balanced"}, players)


def check_action(game: GameState, seat: int | None, action: NewAction) -> None:
    _bound_the_log(game, seat, action)
    _check_evening(game, action)
    if game.phase == "over":
        return  # The rules give the better reason.
    if isinstance(action, Told) and action.version not in (None, game.version):
        raise RuleError("stale_view", "someone else has just told the app something: look again")
    match action:
        case Join() if game.phase == "lobby":
            clean_name(action.name, game.names)
        case Rename() if action.seat < len(game.players):
            others = (name for other, name in enumerate(game.names) if other != action.seat)
            clean_name(action.name, others)
        case Configure() if seating.is_open(game):
            players = game.state.players if action.players is None else action.players
            rules = HouseRules.from_options(asdict(game.state.rules) | (action.rules or {}))
            check_setup(game.setup.model_copy(update={"players": players, "rules": rules}))
        case Finish():
            require_full(game)
            count = companion.final_count_of(game, action)
            check_final_count(count.finishers, count.towers, count.rules)
            if action.unless_early and stopped_early(count.finishers):
                raise RuleError("no_empty_hand", "no hand is empty, so the game would go on")


def _check_evening(game: GameState, action: NewAction) -> None:
    match action:
        case CorrectCount():
            count = corrections.recounted(corrections.count_to_correct(game, action), action)
            check_final_count(count.finishers, count.towers, count.rules)
        case PlanGame(rules=dict()) if game.evening and game.phase == "over":
            planned = next_game_of(evening.apply(game, action))
            deal(len(planned.seats), planned.rules)
        case Join() | Arrive() | Rename() if game.evening:
            # The same name is the same person. One that only looks the same would pass for them.
            name, chairs = clean_name(action.name).casefold(), game.evening.chairs
            known = {*evening.names_known(game.evening), *game.names}
            if isinstance(action, Rename):
                known -= set(game.names[action.seat :][:1])
            clean_name(action.name, (other for other in known if other.casefold() != name))
            is_new = not isinstance(action, Rename) and name not in map(str.casefold, chairs)
            if is_new and len(chairs) >= MOST_PRESENT:
                raise RuleError("evening_full", f"an evening has room for {MOST_PRESENT} people")


def _bound_the_log(game: GameState, seat: int | None, action: NewAction) -> None:
    """Moving bases or changing seats could go on for ever, and outgrow the record."""
    state = game.state
    is_first = seat is not None and (
        (action.type == "bet" and not state.bets[seat])
        or (action.type == "approve" and state.side_of(seat) not in state.approved)
    )
    is_non_move = not (is_first or action.type in (*_PROGRESS, "join"))
    allowed = MOST_NON_MOVES + (KEPT_FOR_RESCUES if action.type in _RESCUES else 0)
    if is_non_move and game.version >= allowed + state.turns * (state.rules.tries + 4):
        raise RuleError(
            "too_many_changes", f"a game takes at most {MOST_NON_MOVES} actions that are not moves"
        )
