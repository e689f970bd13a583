"""Who sits where, who hosts, and who plays for whom."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from polarity.game.fold import hosting
from polarity.game.model.actions import (
    AgreeFinish,
    ClaimHost,
    Configure,
    HandBack,
    HandOver,
    Join,
    Leave,
    Rename,
    Reorder,
    SetTremor,
    StandIn,
    TakeBack,
    TuneSeat,
    Unseat,
)
from polarity.game.model.log import GameState, Player
from polarity.rules import opening
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.house_rules import HouseRules
from polarity.rules.names import stored_name
from polarity.rules.scoring import scoring_of
from polarity.rules.state import with_item

Seating = (
    Join
    | Reorder
    | Configure
    | TuneSeat
    | SetTremor
    | Unseat
    | Leave
    | Rename
    | HandOver
    | StandIn
    | TakeBack
    | ClaimHost
    | HandBack
    | AgreeFinish
)


def is_open(game: GameState) -> bool:
    return game.counted is None and opening.may_reseat(game.state)


def apply(game: GameState, actor: int | None, action: Seating) -> GameState:
    match action:
        case Join():
            return _join(game, action)
        case Reorder():
            if sorted(action.order) != list(range(len(game.players))):
                raise BadValueError(
                    "bad_order", f"an order lists each of the {len(game.players)} taken seats once"
                )
            return _reseat(game, action.order)
        case Configure():
            return _configure(game, action)
        case TuneSeat():
            return _tune(game, action.seat, action.tremor, action.bot)
        case SetTremor():
            return _tune(game, require_seat(game, actor), action.tremor)
        case Unseat():
            return _unseat(game, action.seat)
        case Leave():
            return _unseat(game, require_seat(game, actor))
        case Rename():
            others = (name for seat, name in enumerate(game.names) if seat != action.seat)
            renamed = replace(_player(game, action.seat), name=stored_name(action.name, others))
            return _with_player(game, action.seat, renamed)
        case HandOver():
            member = _person(game, action.seat).member
            return replace(game, hosting=hosting.handed_over(game.hosting, member))
        case ClaimHost():
            return replace(game, hosting=hosting.claimed_by(game.hosting, game.member_in(actor)))
        case HandBack():
            player = replace(_person(game, action.seat), recovered=True)
            game = replace(game, hosting=hosting.without_key_of(game.hosting, player.member))
            return _with_player(game, action.seat, player)
        case AgreeFinish():
            return hosting.agreeing_to_finish(game, game.member_in(actor))
        case StandIn():
            away = replace(_person(game, action.seat), stand_in=action.bot)
            return _with_player(game, action.seat, away)
        case TakeBack():
            seat = require_seat(game, actor)
            if game.players[seat].stand_in is None:
                raise RuleError("no_stand_in", "no bot is playing for this seat")
            return _with_player(game, seat, replace(game.players[seat], stand_in=None))


def require_seat(game: GameState, seat: int | None) -> int:
    if seat is None:
        raise RuleError("seat_only", "that is a player's action, and needs a seat")
    if seat >= len(game.players):
        raise BadValueError("no_such_seat", f"nobody sits in seat {seat}")
    return seat


def _player(game: GameState, seat: int) -> Player:
    return game.players[require_seat(game, seat)]


def _person(game: GameState, seat: int) -> Player:
    player = _player(game, seat)
    if player.bot:
        raise BadValueError("bad_seat", f"seat {seat} is a bot's")
    return player


def _with_player(game: GameState, seat: int, player: Player) -> GameState:
    return replace(game, players=with_item(game.players, seat, player))


def _join(game: GameState, action: Join) -> GameState:
    if game.phase != "lobby":
        raise RuleError("room_full", f"all {game.state.players} seats are taken")
    if action.bot and game.is_companion:
        raise RuleError("wrong_mode", "a bot cannot sit at a real table")
    name = stored_name(action.name, game.names)
    player = Player(game.version, name, action.bot, action.tremor, action.wins, action.id)
    return replace(game, players=(*game.players, player))


def _unseat(game: GameState, seat: int) -> GameState:
    member = _player(game, seat).member
    if member == game.host:
        raise RuleError("host_needed", "hand hosting over to someone else first")
    game = replace(game, hosting=hosting.without_key_of(game.hosting, member))
    return _reseat(game, [other for other in range(len(game.players)) if other != seat])


def _configure(game: GameState, action: Configure) -> GameState:
    seats = game.state.players if action.players is None else action.players
    rules = HouseRules.from_options(asdict(game.state.rules) | (action.rules or {}))
    if scoring_of(game.state.players, rules).stakes != game.state.scoring.stakes:
        # People are told, and may change their bet. A bot would not, so it is asked again.
        bots = {seat for seat, player in enumerate(game.players) if player.bot}
        bets = tuple(None if seat in bots else bet for seat, bet in enumerate(game.state.bets))
        game = replace(game, state=replace(game.state, bets=bets))
    game = _reseat(game, range(len(game.players)), seats, rules)
    return replace(
        game,
        clock=game.clock if action.clock is None else action.clock,
        aids=game.aids if action.aids is None else action.aids,
        by_feel=game.by_feel if action.by_feel is None else action.by_feel,
    )


def _tune(game: GameState, seat: int, tremor: float | None, bot: str | None = None) -> GameState:
    _require_open(game)
    player = _player(game, seat)
    if bot is not None and player.bot is None:
        raise RuleError("not_a_bot", f"seat {seat} is a person's")
    tremor = player.tremor if tremor is None else tremor
    return _with_player(game, seat, replace(player, tremor=tremor, bot=bot or player.bot))


def _require_open(game: GameState) -> None:
    if not is_open(game):
        until = "all bets are in" if game.state.variant else "the colours are chosen"
        raise RuleError("wrong_phase", f"the seats and rules cannot change once {until}")


def _reseat(
    game: GameState, order: Sequence[int], seats: int | None = None, rules: HouseRules | None = None
) -> GameState:
    """Keep the players of `order`, in that order, each with their bet."""
    _require_open(game)
    seats = game.state.players if seats is None else seats
    bets = [game.state.bets[seat] for seat in order]
    state = opening.reseat(seats, rules or game.state.rules, bets[:seats])
    if len(order) > seats:
        raise RuleError("seats_taken", f"{len(order)} seats are taken: free one first")
    players = tuple(game.players[seat] for seat in order)
    return replace(game, state=state, players=players, board=(), undoable=None)
