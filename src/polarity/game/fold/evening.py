"""Folding what an evening adds to a game: who is there, and the plan for the next game."""

from collections.abc import Iterator
from dataclasses import replace

from polarity.game.fold import hosting
from polarity.game.model.actions import Action, Join, Leave, Rename, Reorder, Unseat
from polarity.game.model.evening_actions import (
    Arrive,
    FinishedGame,
    OpenEvening,
    PlanGame,
    SetGames,
)
from polarity.game.model.final_count import FinalCount
from polarity.game.model.log import Evening, GameState, Player
from polarity.rules.deal import deal
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.evening import seats_for
from polarity.rules.house_rules import HouseRules
from polarity.rules.names import stored_name
from polarity.rules.seats import PLAYER_COUNTS, is_variant

EveningAction = OpenEvening | Arrive | SetGames | PlanGame


def require_evening(game: GameState) -> Evening:
    if game.evening is None:
        raise RuleError("no_evening", "this game is not part of an evening")
    return game.evening


def apply(game: GameState, action: EveningAction) -> GameState:
    match action:
        case OpenEvening():
            return replace(game, evening=_opened(game, action))
        case Arrive():
            return _arrive(game, action)
        case SetGames():
            evening = require_evening(game)
            if action.games < (played := len(game.evening_games)):
                raise RuleError("games_played", f"{played} games have already been played")
            return replace(game, evening=replace(evening, games=action.games))
        case PlanGame():
            return _plan(game, action)


def after_seating(before: GameState, game: GameState, action: Action) -> GameState:
    """Keep the evening's list of people in step with a change to the seats."""
    evening = game.evening
    if evening is None or not isinstance(action, Join | Reorder | Rename | Unseat | Leave):
        return game
    if isinstance(action, Rename):
        evening = _renamed(evening, before.names[action.seat], game.names[action.seat])
    if isinstance(action, Join):
        evening = _with_chair_for(evening, game.names[-1])
    waiting = tuple(each for each in evening.waiting if each.name not in game.names)
    here = {*game.names, *(each.name for each in waiting)}
    # While seats are free, a name on the list may still be about to join.
    gone = () if isinstance(action, Join) else set(before.names) - here
    chairs = [name for name in evening.chairs if name not in gone]
    in_seat_order = iter(game.names)
    chairs = [next(in_seat_order) if name in game.names else name for name in chairs]
    return replace(game, evening=replace(evening, waiting=waiting, chairs=tuple(chairs)))


def without(game: GameState, name: str) -> GameState:
    """After someone has left, between games. Their points stay."""
    evening = require_evening(game)
    if name not in evening.chairs:
        raise BadValueError("not_present", f"nobody called {name!r} is at the evening")
    if len(evening.chairs) <= min(PLAYER_COUNTS):
        raise RuleError("too_few_present", "a game needs two players: add someone first")
    chairs = tuple(other for other in evening.chairs if other != name)
    waiting = tuple(each for each in evening.waiting if each.name != name)
    return replace(game, evening=replace(evening, chairs=chairs, waiting=waiting))


def wants_variant(game: GameState, evening: Evening) -> bool:
    """Whether people sit out of the next game, if need be, so that 3 or 5 play."""
    return game.state.variant if evening.next_variant is None else evening.next_variant


def names_known(evening: Evening) -> Iterator[str]:
    """Those who are here, and those who have played."""
    yield from evening.chairs
    for earlier in evening.earlier:
        yield from (finisher.name for finisher in earlier.count.finishers)


def _opened(game: GameState, action: OpenEvening) -> Evening:
    if game.version > 0:
        raise RuleError("wrong_phase", "an evening is opened before anything else")
    for earlier in action.earlier:
        _require_scorable(earlier)
    for index, name in enumerate(action.chairs):
        stored_name(name, action.chairs[:index])
    return Evening(action.games, action.earlier, action.chairs, action.edition)


def _require_scorable(earlier: FinishedGame) -> None:
    """A record may have been written by anyone."""
    for count in filter(None, (earlier.count, earlier.miscount)):
        players = len(count.finishers)
        deal(players, count.rules)
        colours = {None} if is_variant(players) else {"white", "black"}
        sides = [finisher.colour for finisher in count.finishers]
        alternate = set(sides) == colours and sides[2:] == sides[:-2]
        has_bets = all((each.bet is not None) == is_variant(players) for each in count.finishers)
        if not (alternate and has_bets and earlier.first < players):
            raise BadValueError("bad_evening", "an earlier game of the evening cannot be scored")


def _arrive(game: GameState, action: Arrive) -> GameState:
    evening = require_evening(game)
    if action.bot and game.is_companion:
        raise RuleError("wrong_mode", "a bot cannot sit at a real table")
    name = stored_name(action.name, (each.name for each in evening.waiting))
    for seated in game.names:
        if seated.casefold() == name.casefold():  # They left after this game, and are back.
            stored_name(name, evening.chairs)
            return replace(game, evening=_with_chair_for(evening, seated))
    person = Player(game.version, name, action.bot, action.tremor, join_id=action.id)
    evening = _with_chair_for(evening, name)
    if action.hosts:
        game = replace(game, hosting=hosting.handed_over(game.hosting, person.member))
    return replace(game, evening=replace(evening, waiting=(*evening.waiting, person)))


def _plan(game: GameState, action: PlanGame) -> GameState:
    require_evening(game)
    if game.phase != "over":
        raise RuleError("wrong_phase", "the next game is planned once this one is over")
    if action.leaving is not None:
        game = without(game, action.leaving)
    evening = require_evening(game)
    if action.chairs is not None:
        if sorted(action.chairs) != sorted(evening.chairs):
            raise BadValueError("bad_order", "an order lists everyone present once")
        evening = replace(evening, chairs=action.chairs)
    if action.sitting_out is not None:
        if absent := [name for name in action.sitting_out if name not in evening.chairs]:
            raise BadValueError("not_present", f"nobody called {absent[0]!r} is at the evening")
        evening = replace(evening, volunteers=action.sitting_out)
    if action.variant is not None:
        evening = replace(evening, next_variant=action.variant)
    if action.rules is not None:
        seats = seats_for(len(evening.chairs), variant=wants_variant(game, evening))
        rules = HouseRules.from_options(action.rules)
        evening = replace(evening, next_rules=rules, next_rules_for=seats)
    return replace(game, evening=evening)


def _with_chair_for(evening: Evening, name: str) -> Evening:
    """Someone who comes back has their points, whatever the letter case of their name."""
    for known in set(names_known(evening)):
        if known.casefold() == name.casefold():
            evening = _respelt(evening, known, name)
    return evening if name in evening.chairs else replace(evening, chairs=(*evening.chairs, name))


def _renamed(evening: Evening, old: str, new: str) -> Evening:
    """A newcomer may take the name of someone who left, and so turn out to be that person."""
    has_played = old in names_known(replace(evening, chairs=()))
    rivals = names_known(evening) if has_played else evening.chairs
    stored_name(new, (name for name in rivals if name != old))
    return _with_chair_for(_respelt(evening, old, new), new)


def _respelt(evening: Evening, old: str, new: str) -> Evening:
    def in_count(count: FinalCount) -> FinalCount:
        finishers = (replace(f, name=new) if f.name == old else f for f in count.finishers)
        return replace(count, finishers=tuple(finishers))

    def in_game(game: FinishedGame) -> FinishedGame:
        miscount = game.miscount and in_count(game.miscount)
        return game.model_copy(update={"count": in_count(game.count), "miscount": miscount})

    return replace(
        evening,
        earlier=tuple(map(in_game, evening.earlier)),
        chairs=tuple(new if name == old else name for name in evening.chairs),
        waiting=tuple(replace(w, name=new) if w.name == old else w for w in evening.waiting),
    )
