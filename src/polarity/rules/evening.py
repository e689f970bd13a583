"""An evening of several games: its points, its standings, who starts and who sits out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from polarity.rules.ranking import Result
from polarity.rules.seats import PLAYER_COUNTS, count_sides, is_variant

MOST_GAMES = 30
MOST_PRESENT = 12
FIRST_PLACE = 4
"""The points for winning a game outright. Last place gets none."""
MISSED_GAME = FIRST_PLACE / 2
"""The average of every game's points, so that missing one neither pays nor costs."""


class Played(NamedTuple):
    """A finished game. People are known by their names from one game to the next."""

    result: Result
    first: str
    """Who started it."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.result.players)


@dataclass(frozen=True)
class EveningStanding:
    name: str
    rank: int
    points: float
    wins: int
    played: int
    by_game: tuple[float | None, ...]
    """The points of each game; None for one that was missed."""
    present: bool


def points_of(result: Result) -> tuple[float, ...]:
    """By seat: evenly from first place to last, and those who tie share their places' points.

    The eliminated already have the last ranks. Team-mates have the same rank.
    """
    ranks = [player.rank for player in result.players]
    sides = ranks[: count_sides(len(ranks))]

    def rivals_beaten(rank: int) -> float:
        return sum(other > rank for other in sides) + (sides.count(rank) - 1) / 2

    return tuple(FIRST_PLACE * rivals_beaten(rank) / (len(sides) - 1) for rank in ranks)


def standings_of(games: Sequence[Played], present: Sequence[str]) -> tuple[EveningStanding, ...]:
    """Of everyone who has played or is here: by points, then by wins. Others share a rank."""
    scored = [dict(zip(game.names, points_of(game.result), strict=True)) for game in games]
    names = dict.fromkeys([*present, *(name for game in scored for name in game)])
    merits = {
        name: (
            sum(game.get(name, MISSED_GAME) for game in scored),
            sum(name in game.result.winners for game in games),
        )
        for name in names
    }
    return tuple(
        EveningStanding(
            name=name,
            rank=1 + sum(other > merits[name] for other in merits.values()),
            points=merits[name][0],
            wins=merits[name][1],
            played=sum(name in game for game in scored),
            by_game=tuple(game.get(name) for game in scored),
            present=name in present,
        )
        for name in sorted(names, key=merits.__getitem__, reverse=True)
    )


def champions_of(games: Sequence[Played], planned: int) -> tuple[str, ...]:
    """Nobody, until every game has been played."""
    if len(games) < planned:
        return ()
    return tuple(each.name for each in standings_of(games, ()) if each.rank == 1)


def next_starter(games: Sequence[Played], chairs: Sequence[str], playing: Sequence[str]) -> str:
    """Whoever has waited longest to start, looking clockwise from the last game's starter."""
    last_started = {game.first: number for number, game in enumerate(games)}
    previous = games[-1].first
    after = chairs.index(previous) + 1 if previous in chairs else 0
    clockwise = [name for name in (*chairs[after:], *chairs[:after]) if name in playing]
    return min(clockwise, key=lambda name: last_started.get(name, -1))


def seats_for(present: int, *, variant: bool) -> int:
    """As many as can play or, with `variant`, as many as can play the variant."""
    fitting = [count for count in PLAYER_COUNTS if count <= present]
    odd = [count for count in fitting if is_variant(count)]
    return max(odd if variant and odd else fitting)


def who_sits_out(
    games: Sequence[Played], chairs: Sequence[str], seats: int, volunteers: Sequence[str] = ()
) -> tuple[str, ...]:
    """Volunteers, then those with the most games, the longest without a break, the last chairs."""

    def claim_to_a_break(name: str) -> tuple[bool, int, int, int]:
        played = [name in game.names for game in games]
        in_a_row = [*reversed(played), False].index(False)
        return name in volunteers, sum(played), in_a_row, chairs.index(name)

    resting = sorted(chairs, key=claim_to_a_break)[seats:]
    return tuple(name for name in chairs if name in resting)
