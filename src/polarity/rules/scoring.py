"""Scores and ranks, for a game played here or on a real table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from polarity.rules.bets import BETS, Bet
from polarity.rules.pieces import COLOURS, ByColour, Colour, opposite
from polarity.rules.state import State

VARIANT_HAND_COST = 2
BASE_GAME_HAND_COST = 1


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


@dataclass(frozen=True)
class Term:
    """One product of a score's sum."""

    of: Colour | None
    """The towers of a colour, or None for the hand."""
    discs: int
    each: int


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


def terms(finisher: Finisher, towers: ByColour) -> tuple[Term, ...]:
    """The arithmetic of a score."""
    if bet := finisher.bet:
        colours = (bet.colour, opposite(bet.colour))
        return (
            *(Term(colour, towers.of(colour), bet.points_a_disc(colour)) for colour in colours),
            Term(None, finisher.hand, -VARIANT_HAND_COST),
        )
    owned = (Term(colour, towers.of(colour), 1) for colour in COLOURS if colour == finisher.colour)
    return (*owned, Term(None, finisher.hand, -BASE_GAME_HAND_COST))


def score(finisher: Finisher, towers: ByColour) -> int:
    return sum(term.discs * term.each for term in terms(finisher, towers))


def other_bets(finisher: Finisher, towers: ByColour) -> dict[Bet, int]:
    """What each of the six bets would have scored."""
    if finisher.bet is None or finisher.out is not None:
        return {}
    return {bet: score(replace(finisher, bet=bet), towers) for bet in BETS}


def seats_by_side(finishers: Sequence[Finisher]) -> list[tuple[int, ...]]:
    """The seats that share a hand: those of one colour, or each alone in the variant."""
    sides: dict[Colour | int, tuple[int, ...]] = {}
    for seat, finisher in enumerate(finishers):
        side = finisher.colour or seat
        sides[side] = (*sides.get(side, ()), seat)
    return list(sides.values())


def rank(finishers: Sequence[Finisher], towers: ByColour) -> Result:
    """Score and rank `finishers`, given in seat order."""

    def merit(finisher: Finisher) -> tuple[int, int, int]:
        if finisher.out is not None:
            return (0, finisher.out, 0)
        return (1 if finisher.left_without_base else 2, score(finisher, towers), -finisher.hand)

    sides = [merit(finishers[seats[0]]) for seats in seats_by_side(finishers)]
    players = tuple(
        Standing(
            name=finisher.name,
            bet=finisher.bet,
            hand=finisher.hand,
            eliminated=finisher.out is not None,
            score=score(finisher, towers) if finisher.out is None else None,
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
        )
        for seat, name in enumerate(names)
    )
