"""Who holds the host's powers. Whether someone is absent is for the room to say, not the log."""

from dataclasses import replace

from polarity.game.model.log import GameState, Hosting
from polarity.rules.errors import RuleError


def handed_over(hosting: Hosting, member: int) -> Hosting:
    """Claimed powers stay claimed, and so limited, whoever they are passed on to."""
    if hosting.claimed and member != hosting.claimed_from:
        return replace(hosting, member=member)
    return Hosting(member)


def claimed_by(hosting: Hosting, member: int) -> Hosting:
    if member == hosting.member:
        raise RuleError("already_host", "this token already holds the host's powers")
    if hosting.claimed:
        return handed_over(hosting, member)
    return Hosting(member, claimed=True, claimed_from=hosting.member)


def without_key_of(hosting: Hosting, member: int) -> Hosting:
    """A seat that was freed or handed back has changed hands, so it keeps no unlimited powers."""
    if member in (hosting.member, hosting.claimed_from):
        back_to = None if hosting.claimed_from == member else hosting.claimed_from
        return Hosting(hosting.member, claimed=True, claimed_from=back_to)
    return hosting


def agreeing_to_finish(game: GameState, member: int) -> GameState:
    if not game.is_companion:
        raise RuleError("wrong_mode", "agree_finish is for a companion room")
    if game.phase in ("lobby", "betting"):
        raise RuleError("wrong_phase", "the game cannot end before all bets are in")
    return replace(game, finish_agreed=game.finish_agreed | {member})
