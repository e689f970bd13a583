"""Standings at the end, for a game played here or on a real table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from polarity.rules.bets import Bet
from polarity.rules.errors import BadValueError
from polarity.rules.pieces import ByColour, Colour
from polarity.rules.scoring import Backing, Scoring
from polarity.rules.state import State


@dataclass(frozen=True)
class Finisher:
    """One seat when play stops. It has a `bet` in the variant, a `colour` in the base game."""

    name: str
    hand: int
    bet: Bet | None = None
    colour: Colour | None = None
    out: int | None = None
    """When it was eliminated, 0 for the first; the same for all if the order is unknown."""
    left_without_base: bool = False
    position: int | None = None
    """In the variant's order of play, from 0. None if nobody said who began."""

    @property
    def backing(self) -> Backing:
        return self.bet or self.colour


@dataclass(frozen=True)
class Standing:
    name: str
    bet: Bet | None
    hand: int
    eliminated: bool
    score: int | None
    rank: int


@dataclass(frozen=True)
class Result:
    towers: ByColour
    players: tuple[Standing, ...]
    winners: tuple[str, ...]


def other_bets(finisher: Finisher, towers: ByColour, scoring: Scoring) -> dict[Bet, int]:
    """What each bet would have scored."""
    if finisher.bet is None or finisher.out is not None:
        return {}
    return {b: scoring.score(b, finisher.hand, towers, finisher.position) for b in scoring.bets}


def begun_by(first: int, finishers: Sequence[Finisher]) -> tuple[Finisher, ...]:
    """`finishers` are in seat order, and `first` is a seat."""
    if first not in range(len(finishers)):
        raise BadValueError(
            "no_such_seat",
            f"the first player is a seat from 0 to {len(finishers) - 1}, not {first}",
        )
    return tuple(
        replace(finisher, position=(seat - first) % len(finishers))
        for seat, finisher in enumerate(finishers)
    )


def seats_by_side(finishers: Sequence[Finisher]) -> list[tuple[int, ...]]:
    """The seats that share a hand: those of one colour, or each alone in the variant."""
    sides: dict[Colour | int, tuple[int, ...]] = {}
    for seat, finisher in enumerate(finishers):
        side = finisher.colour or seat
        sides[side] = (*sides.get(side, ()), seat)
    return list(sides.values())


def rank(finishers: Sequence[Finisher], towers: ByColour, scoring: Scoring) -> Result:
    """Score and rank `finishers`, given in seat order."""

    def score(finisher: Finisher) -> int:
        return scoring.score(finisher.backing, finisher.hand, towers, finisher.position)

    def merit(finisher: Finisher) -> tuple[int, int, int]:
        if finisher.out is not None:
            return (0, finisher.out, 0)
        return (1 if finisher.left_without_base else 2, score(finisher), -finisher.hand)

    sides = [merit(finishers[seats[0]]) for seats in seats_by_side(finishers)]
    players = tuple(
        Standing(
            name=finisher.name,
            bet=finisher.bet,
            hand=finisher.hand,
            eliminated=finisher.out is not None,
            score=score(finisher) if finisher.out is None else None,
            rank=1 + sum(other > merit(finisher) for other in sides),
        )
        for finisher in finishers
    )
    return Result(towers, players, tuple(player.name for player in players if player.rank == 1))


def finishers_of(state: State, names: Sequence[str]) -> tuple[Finisher, ...]:
    state.require_phase("over")
    loser = state.seat if state.ending == "no_base" else None
    return tuple(
        Finisher(
            name=name,
            hand=state.hand_of(seat),
            bet=state.bets[seat],
            colour=state.colour_owned_by(seat),
            out=state.eliminated.index(state.side_of(seat)) if state.is_out(seat) else None,
            left_without_base=loser is not None and state.side_of(loser) == state.side_of(seat),
            position=state.position_of(seat),
        )
        for seat, name in enumerate(names)
    )
