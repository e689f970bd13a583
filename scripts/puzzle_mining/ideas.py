"""The lines that a player might plausibly try in a position, the most obvious first."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from polarity.analysis.grips import ConvertGrip, LeanGrip, PlaceGrip, Point
from polarity.analysis.set_trials import handling_of
from polarity.bots import places
from polarity.bots.motions import towards
from polarity.bots.turn import Turn
from polarity.game.model.board import Spot, stacks_of
from polarity.game.view import view_of
from polarity.learning.positions import LEARNER
from polarity.puzzles.puzzle import PUZZLE_SET, Line, Position
from polarity.puzzles.solving import Solving
from polarity.puzzles.traps import safe_leans
from polarity.rules.pieces import opposite
from puzzle_mining.rehearsal import gesture_of, lifted, played

MOST_LINES = 12
LAST_PLACES = 3
# In diameters.
NEIGHBOURHOOD = 2.5  # as in web/src/fingers/choose.ts
LOWEST_PRESS = 0.35
APART, LEAST_ROOM = 1.5, 1.3
IN_THE_WAY = 1.5  # from a lean that is to be spoilt


def plausible_lines(position: Position) -> Iterator[Line]:
    start = lifted(Solving.begin(position, seed=0))
    if start.stage != "trying":
        return
    kinds = {
        "lean": _leans_by_eye,
        "convert": _conversions,
        "capture": _captures,
        "trap": _traps,
        "win": _last_turns,
    }
    yield from islice(kinds[position.kind](start), MOST_LINES)


def turn_in(solving: Solving) -> Turn:
    return Turn(view_of(solving.game), LEARNER, Random(0))


def _leans(start: Solving) -> Iterator[Line]:
    situation, handling = turn_in(start).situation, handling_of(PUZZLE_SET)
    sizes = {support.size for support in handling.supports}
    for site in places.lean_sites(PUZZLE_SET, situation.board, situation.colour, Random(0), blur=0):
        if (size := len(site.support.discs)) in sizes:
            lean = LeanGrip(
                support=_point(site.support.spot),
                support_size=size,
                bearing=round(site.bearing, 1),
                reach=round(places.feel_for_pivot(situation, site), 1),
                tilt=site.stance.tilt,
            )
            yield (lean,)


def _leans_by_eye(start: Solving) -> Iterator[Line]:
    """First the one farthest from any other piece. The eye does not know which pieces matter most.

    Of the rest, those that look clean to a bot come first, so that the search can give up early.
    """
    turn, board = turn_in(start), start.game.board

    def gap(line: Line) -> float:
        [lean] = line
        assert isinstance(lean, LeanGrip)
        support = (lean.support.x, lean.support.y)
        spot = towards(support, lean.bearing, lean.reach - PUZZLE_SET.diameter / 2)
        others = (s for s in stacks_of(board) if math.dist(s.spot, support) > 1)
        return min(math.dist(stack.spot, spot) for stack in others)

    if lines := list(islice(_leans(start), MOST_LINES)):
        yield (obvious := max(lines, key=gap))
        lines.remove(obvious)
        yield from sorted(lines, key=lambda line: not turn.glimpse(gesture_of(line[0])))


def _conversions(start: Solving) -> Iterator[Line]:
    """What a tap on each leaner leads to, the one with most room first."""
    board, press = start.game.board, handling_of(PUZZLE_SET).upright_press
    leaners = [piece for piece in board if piece.kind == "leaner"]
    for leaner in sorted(leaners, key=lambda p: -places.room_at(PUZZLE_SET, board, p.spot, p)[0]):
        tallest = max(
            stack.centre[2] + stack.depth(PUZZLE_SET)
            for stack in stacks_of(board)
            if math.dist(stack.spot, leaner.spot) < NEIGHBOURHOOD * PUZZLE_SET.diameter
        )
        conversion = ConvertGrip(
            leaner=_point(leaner.spot),
            bearing=round(leaner.stacks[0].heading, 1),
            reversed=leaner.colour != start.position.colour,
            ahead=press.ahead,
            tilt=press.tilt,
            height=round(LOWEST_PRESS * PUZZLE_SET.diameter),
            highest=round(tallest + press.height),
        )
        yield (conversion,)


def _placings(start: Solving, tried: Iterable[Spot] = ()) -> Iterator[Line]:
    """One in each clearing, the widest first."""
    given = list(tried)
    for spot, room in places.clearings(turn_in(start).situation, Random(0)):
        is_new = all(math.dist(spot, other) > APART * PUZZLE_SET.diameter for other in given)
        if is_new and room >= LEAST_ROOM:
            given.append(spot)
            yield (PlaceGrip(spot=_point(spot)),)


def _captures(start: Solving) -> Iterator[Line]:
    """Back where the group lay, and then the clearings."""
    group = next(piece for piece in start.position.board if piece.kind == "group")
    yield (PlaceGrip(spot=_point(group.spot)),)
    yield from _placings(start, [group.spot])


def _traps(start: Solving) -> Iterator[Line]:
    """The widest clearing, then the roomiest spots that crowd the next player's best lean."""
    board = start.game.board
    lean = next(safe_leans(board, opposite(start.position.colour)), None)
    if lean is None:  # There is nothing left to take away.
        return
    yield from islice(_placings(start), 1)
    aim = lean.path[-1].aim
    ring = (
        towards((aim.x, aim.y), bearing, share * IN_THE_WAY * PUZZLE_SET.diameter)
        for bearing in range(0, 360, 45)
        for share in (0.3, 1)
    )
    inside = (spot for spot in ring if math.hypot(*spot) < PUZZLE_SET.circle / 2)
    rooms = {spot: places.room_at(PUZZLE_SET, board, spot)[0] for spot in inside}
    for spot in sorted(rooms, key=lambda spot: -rooms[spot]):
        if rooms[spot] >= LEAST_ROOM:
            yield (PlaceGrip(spot=_point(spot)),)


def _last_turns(start: Solving) -> Iterator[Line]:
    for placing in islice(_captures(start), LAST_PLACES):
        after = played(start, placing)
        if after.stage == "trying" and after.game.state.duty == "lean":
            yield from (placing + lean for lean in islice(_leans(after), MOST_LINES // LAST_PLACES))


def _point(spot: Spot) -> Point:
    return Point(x=round(spot[0], 1), y=round(spot[1], 1))
