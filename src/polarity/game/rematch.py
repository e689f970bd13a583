"""A new game for the same players."""

from polarity.game.acting import act, record
from polarity.game.model.actions import HandOver, Join
from polarity.game.model.companion_actions import Track
from polarity.game.model.log import HOST, Entry, GameState
from polarity.rules.errors import RuleError


def rematch_of(game: GameState, seed: int) -> tuple[GameState, dict[int, int]]:
    """The new game, and each old member's number in it."""
    if game.phase != "over":
        raise RuleError("wrong_phase", "a rematch waits for the end of the game")
    state = game.state
    settings = {
        "players": state.players,
        "rules": state.rules,
        "clock": game.clock,
        "aids": game.aids,
        "seed": seed,
    }
    new, members = GameState.new(game.setup.model_copy(update=settings)), {HOST: HOST}
    for player, standing in zip(game.players, game.result.players, strict=True):
        members[player.member] = new.version
        wins = player.wins + (standing.rank == 1)
        join = Join(name=player.name, bot=player.bot, tremor=player.tremor, wins=wins)
        new = record(new, Entry(action=join))  # Not new input: the name was let in before.
    if game.is_companion:
        new = act(new, None, Track(level=game.tracking))
    if (host_seat := game.seat_of(game.host)) is not None:
        new = act(new, None, HandOver(seat=host_seat))
    return new, members
