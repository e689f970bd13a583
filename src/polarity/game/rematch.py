"""A new game for the same players."""

from collections.abc import Iterator

from polarity.game.acting import record
from polarity.game.model.actions import ClaimHost, HandOver, Join, StandIn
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
        "by_feel": game.by_feel,
        "seed": seed,
    }
    new, members = GameState.new(game.setup.model_copy(update=settings)), {HOST: HOST}
    for player, standing in zip(game.players, game.result.players, strict=True):
        members[player.member] = new.version
        wins = player.wins + (standing.rank == 1)
        join = Join(name=player.name, bot=player.bot, tremor=player.tremor, wins=wins)
        new = record(new, Entry(action=join))  # Not new input: the name was let in before.
    for entry in _carried_over(game):
        new = record(new, entry)
    return new, members


def _carried_over(game: GameState) -> Iterator[Entry]:
    if game.is_companion:
        yield Entry(action=Track(level=game.tracking))
    for seat, player in enumerate(game.players):
        if player.stand_in:
            yield Entry(action=StandIn(seat=seat, bot=player.stand_in))
    hosting = game.hosting
    owner = hosting.member if hosting.claimed_from is None else hosting.claimed_from
    if (owners_seat := game.seat_of(owner)) is not None:
        yield Entry(action=HandOver(seat=owners_seat))
    if owner != hosting.member:
        yield Entry(seat=game.seat_of(hosting.member), action=ClaimHost())
