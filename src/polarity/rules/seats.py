"""Which game a number of players play, and who is on which side."""

from polarity.rules.errors import BadValueError

PLAYER_COUNTS = range(2, 7)


def require_players(players: int) -> None:
    if type(players) is not int or players not in PLAYER_COUNTS:
        raise BadValueError("bad_players", f"Polarity is for 2 to 6 players, not {players!r}")


def is_variant(players: int) -> bool:
    return players % 2 == 1


def count_sides(players: int) -> int:
    """A side is whoever shares a hand: one player in the variant, a team in the base game."""
    return players if is_variant(players) else 2
