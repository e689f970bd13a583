"""An honest bot, and a cheap one: it leans where it safely can, and plays for its bet."""

from collections.abc import Iterable
from itertools import chain, islice

from polarity.bots.opening import BuiltInBot
from polarity.bots.turn import Move, Turn
from polarity.game.model.actions import Lift, Play
from polarity.physics.gesture import Gesture

SPOTS_TO_GLIMPSE = 8
# When nothing looks clean.
LEANS_TO_REHEARSE, CONVERSIONS_TO_REHEARSE, GROUPS_TO_REHEARSE = 1, 2, 2

# In discs shed from the hand.
NEW_BASE = 0.3
ELIMINATED = -1000.0
TOWERS_THAT_LAST = 0.5  # the share of a change in the towers that it expects to see at the end


class Steady(BuiltInBot):
    def move(self, turn: Turn) -> Lift | Play:
        duty = turn.situation.duty
        if duty == "lift":
            groups = turn.groups()[:GROUPS_TO_REHEARSE]
            return turn.action(groups[0] if len(groups) == 1 else best_of(turn, groups))
        doubtful: list[Gesture] = []
        for idea in islice(turn.leans() if duty == "lean" else turn.layings(), SPOTS_TO_GLIMPSE):
            if turn.glimpse(idea):
                return turn.action(idea)
            doubtful.append(idea)
        conversions = islice(turn.conversions(), CONVERSIONS_TO_REHEARSE * (duty == "lean"))
        return turn.action(best_of(turn, chain(doubtful[:LEANS_TO_REHEARSE], conversions)))


def best_of(turn: Turn, moves: Iterable[Move], enough: float = NEW_BASE) -> Move:
    """Rehearse each once, stopping at one that is worth `enough`."""
    worths: dict[Move, float] = {}
    for move in moves:
        worths[move] = _worth(turn, move)
        if worths[move] >= enough:
            break
    return max(worths, key=worths.__getitem__, default=turn.withdrawal())


def _worth(turn: Turn, move: Move) -> float:
    outcome = turn.rehearse(move).outcome
    before, after, seat = turn.state, turn.after(outcome), turn.seat
    if after.is_out(seat):
        return ELIMINATED
    worth = (
        before.hand_of(seat)
        - after.hand_of(seat)
        + _stake(turn) * (after.coming_gap - before.coming_gap)
    )
    if outcome.verdict in ("lifted", "captured"):
        return worth + 1  # The turn goes on.
    return worth + NEW_BASE * (outcome.faults == ("fell",))


def _stake(turn: Turn) -> float:
    """What one more disc of lead for the white towers is worth to this seat, in discs shed."""
    scoring, me = turn.view.scoring, turn.view.players[turn.seat]
    points = scoring.lead_points(me.bet or me.colour)
    if me.colour:  # In the base game, the one rival loses as much.
        points *= 2
    return TOWERS_THAT_LAST * points / max(1, scoring.hand_cost)
