"""What the coach says. Importing this loads no physics."""

from typing import Literal

from polarity.analysis.aids import Hint
from polarity.game.model.values import Shown

Effect = Literal["ends", "tower", "last_room", "group", "base", "safe"]
"""What a move may do that is worth telling, the most telling first."""


class Reason(Shown):
    kind: Effect | Literal["risky", "waits"]
    """An effect that half of the rehearsals had. Failing that it is `risky`. A pass `waits`."""
    times: int
    """How many rehearsals had that effect; for `risky`, how many had any."""
    rehearsals: int
    discs: int = 0
    """For `tower`, how many discs it sends to the seat's colour."""


class Suggestion(Hint):
    chance: float
    """Of winning after it, from 0 to 1, as far as the seat can tell."""
    reason: Reason


class Advice(Shown):
    version: int
    moves: tuple[Suggestion, ...]
    """One to three, the best first."""


Lack = Literal["gestures", "poses", "turns"]
"""What a shortened record lacks, or a real table, or one that did not tell every turn."""


class Review(Shown):
    chances: tuple[tuple[float, ...], ...]
    """For each step of the replay, each seat's chance of winning, with every bet known."""
    suspects: tuple[int, ...]
    """The steps worth examining: people's before bots', and then the largest loss first."""
    lacks: Lack | None = None
    """With any, there are no suspects. Without the turns, there are no chances either."""


class CostlyTurn(Shown):
    """Its chances are as far as the seat could tell, not knowing the others' bets."""

    step: int
    seat: int
    cause: Literal["choice", "slip"]
    actual: float
    """The seat's chance after what happened."""
    usual: float
    """Its chance after the same move, on average over other tremors."""
    cost: float
    """How far `actual` is below the better of `usual` and the better move's chance."""
    as_bad: int
    """How many rehearsals of the same move came out about as badly, or worse."""
    rehearsals: int
    better: Suggestion | None
    """Null after a slip, if the move itself was as good as the coach's."""


class Finding(Shown):
    turn: CostlyTurn | None
    """Null if the player could have done little better."""
