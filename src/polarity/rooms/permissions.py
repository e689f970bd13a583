"""Who may do what in a room."""

from polarity.game.model.actions import AgreeFinish, ClaimHost, HostAction, Sent
from polarity.game.model.companion_actions import TableAction
from polarity.game.model.log import HOST, GameState
from polarity.rooms.errors import ForbiddenError, TokenError
from polarity.rooms.tokens import Caller
from polarity.rules.errors import RuleError


def seats_of(game: GameState, caller: Caller) -> tuple[int | None, ...]:
    return tuple(game.seat_of(member) for member in caller.members)


def waiting_names_of(game: GameState, caller: Caller) -> tuple[str | None, ...]:
    names = {each.member: each.name for each in game.evening.waiting} if game.evening else {}
    return tuple(map(names.get, caller.members))


def acting_seat(game: GameState, caller: Caller, action: Sent) -> int | None:
    """The seat that an action is made in; None for the host's, or the whole table's."""
    if isinstance(action, HostAction):
        # A hand-over sent again comes from someone who is no longer the host.
        is_repeat = game.has_had(None, action)
        if not (is_repeat and caller.members and action.type == "hand_over"):
            require_host(game, caller, action.type)
        return None
    if isinstance(action, TableAction) and game.host in caller.members:
        return None
    is_seatless_host = caller.members[:1] == (HOST,) and HOST in game.people
    if is_seatless_host and isinstance(action, ClaimHost | AgreeFinish | TableAction):
        return None
    seat = require_seat(game, caller, f"it cannot {action.type}")
    return None if isinstance(action, TableAction) else seat


def require_token(caller: Caller, whose: str) -> None:
    if not caller.members:
        raise TokenError("no_token", f"send the {whose}'s token, as Authorization: Bearer TOKEN")


def require_host(game: GameState, caller: Caller, to: str) -> None:
    require_token(caller, "host")
    if game.host not in caller.members:
        raise ForbiddenError("host_only", f"only the host can {to}")


def require_seat(game: GameState, caller: Caller, or_else: str) -> int:
    """The seat of the caller's first token."""
    require_token(caller, "seat")
    seat = seats_of(game, caller)[0]
    if seat is None:
        raise ForbiddenError("seat_only", f"this token holds no seat, so {or_else}")
    return seat


def require_latest(rematch: str | None) -> None:
    if rematch:
        raise RuleError("moved_on", f"the players have gone on to the next game, in {rematch}")


def require_no_stand_in(game: GameState, seat: int) -> None:
    if game.players[seat].stand_in:
        raise RuleError("stood_in", "a bot is playing this seat: take it back first")
