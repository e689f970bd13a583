"""Who sits where in a tournament."""

from collections.abc import Sequence

from polarity.game.model.chance import derive
from polarity.rules.seats import count_sides


def tournament_seats(bots: Sequence[str], players: int, seed: int, game: int) -> tuple[str, ...]:
    """A round has as many games as there are bots, and puts each bot once in each seat.

    The bots stand in a ring, which turns by one place with each game. The ring is drawn afresh for
    every second round and reversed for the next, since it matters who plays after whom. One bot
    plays all the seats of a team.
    """
    round_number, turned = divmod(game, len(bots))
    ring = sorted(range(len(bots)), key=lambda n: derive(seed, "ring", round_number // 2, n))
    if round_number % 2:
        ring.reverse()
    sides = count_sides(players)
    return tuple(bots[ring[(seat % sides + turned) % len(bots)]] for seat in range(players))
