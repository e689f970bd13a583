"""Taking over from a silent host. A locked phone is silent too, so a claim brings less power."""

from polarity.game.model.actions import ClaimHost, Sent, StandIn, Unseat
from polarity.game.model.companion_actions import Finish
from polarity.game.model.log import GameState
from polarity.rooms.audience import Audience
from polarity.rooms.limits import ABSENT_SECONDS
from polarity.rules.errors import RuleError


def check_claim(game: GameState, audience: Audience, seat: int | None, action: Sent) -> None:
    """Refuse a claim that comes too soon, and what a claimed host may not do."""
    if isinstance(action, ClaimHost):
        has_right = game.member_in(seat) in (game.host, game.hosting.claimed_from)
        if not (has_right or audience.is_absent(game.host)):
            raise RuleError(
                "host_present", f"the host has been heard within the last {ABSENT_SECONDS} s"
            )
    elif game.hosting.claimed and isinstance(action, StandIn | Unseat):
        _require_absent(game, audience, action.seat)
    elif game.hosting.claimed and isinstance(action, Finish):
        _require_consent(game, audience)


def _require_absent(game: GameState, audience: Audience, seat: int) -> None:
    if seat >= len(game.players):
        return  # The rules give the better reason.
    player = game.players[seat]
    if not (player.bot or player.member == game.host or audience.is_absent(player.member)):
        raise RuleError(
            "player_present", "a claimed host replaces only absent players, and this one is here"
        )


def _require_consent(game: GameState, audience: Audience) -> None:
    """Whoever holds the host's own device could agree for any other seat on it."""
    own_device = audience.sharing_a_socket(game.host)
    others = audience.present_among(game.people) - own_device
    if others and game.finish_agreed <= own_device:
        raise RuleError(
            "consent_needed",
            "this reveals the bets, so a claimed host needs another player's agree_finish first",
        )
