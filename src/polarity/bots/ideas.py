"""The moves of every kind that come to mind in a turn."""

from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest

from polarity.bots import motions, places
from polarity.bots.candidate import Candidate, MoveKind
from polarity.bots.turn import Turn
from polarity.game.model.actions import Pass, Play
from polarity.physics.gesture import Gesture

LEANS, CONVERSIONS, TOPPLES, DROPS, PLACES = 8, 4, 3, 4, 6
CLEAN_IDEAS, FEW_CLEAN_IDEAS, DOUBTFUL_IDEAS = 5, 2, 3
OPEN_SPOTS, TIGHT_SPOT = 2, 2.4  # The latter is the least room for a tower, in diameters.


def ready_made(turn: Turn) -> list[Candidate]:
    """A few of each kind. There is always at least one."""
    if turn.situation.duty == "lift":
        return [Candidate("lift", turn.action(group)) for group in turn.groups()]
    found: list[Candidate] = []
    for held in turn.with_each_face():
        if held.situation.duty == "lean":
            found += _first(held, "lean", held.leans(), LEANS)
            found += _first(held, "convert", held.conversions(), CONVERSIONS)
            found += _first(held, "topple", held.topples(), TOPPLES)
        else:
            found += _first(held, "place", held.layings(), PLACES)
        found += _first(held, "drop", held.drops(), DROPS)
    return [*found, Candidate("pass", Pass())]


def quiet_moves(turn: Turn, glimpses: int) -> Iterator[Candidate]:
    """Those that are not meant to leave a group, sifted by so many glimpses as they are needed."""
    if turn.situation.duty == "lift":
        return iter(ready_made(turn))
    return _by_turns(*(_sifted(held, glimpses) for held in turn.with_each_face()))


def deliberate_faults(turn: Turn) -> Iterator[Candidate]:
    """Those that are meant to leave a group for the next player, the likeliest to work first."""
    if turn.situation.duty == "lift":
        return iter(())
    drops = _first(turn, "drop", turn.drops(), DROPS)
    if turn.situation.duty != "lean":
        return iter(drops)
    topples = _first(turn, "topple", turn.topples(), TOPPLES)
    # A dropped disc that goes back to the hand leaves a group only by what it knocks over.
    is_dropping_best = turn.view.rules.played == "stay"
    return _by_turns(drops, topples) if is_dropping_best else iter(topples + drops[:2])


def _sifted(turn: Turn, glimpses: int) -> Iterator[Candidate]:
    is_lean = turn.situation.duty == "lean"
    kind: MoveKind = "lean" if is_lean else "place"
    clean, doubtful = 0, []
    for gesture in islice(turn.leans(blur=0.15) if is_lean else _varied_layings(turn), glimpses):
        if not turn.glimpse(gesture):
            doubtful.append(gesture)
            continue
        yield from _first(turn, kind, [gesture], 1)
        if (clean := clean + 1) == CLEAN_IDEAS:
            break
    is_cramped = clean < FEW_CLEAN_IDEAS
    conversions = turn.conversions() if is_lean else ()
    yield from _by_turns(
        _first(turn, "convert", conversions, CONVERSIONS if is_cramped else 1),
        _first(turn, kind, doubtful, DOUBTFUL_IDEAS * is_cramped),
    )


def _varied_layings(turn: Turn) -> Iterator[Gesture]:
    """The most open spots, then others anywhere, which may crowd a rival or shelter the tower."""
    clearings = places.clearings(turn.situation, turn.random)
    others = clearings[OPEN_SPOTS:]
    roomy = [clearing for clearing in others if clearing[1] >= TIGHT_SPOT]
    turn.random.shuffle(roomy)
    for spot, _ in (*clearings[:OPEN_SPOTS], *roomy, *others[len(roomy) :]):
        yield motions.lay_flat(turn.situation.disc_set, spot)


def _by_turns(*lists: Iterable[Candidate]) -> Iterator[Candidate]:
    return (candidate for row in zip_longest(*lists) for candidate in row if candidate)


def _first(turn: Turn, kind: MoveKind, gestures: Iterable[Gesture], most: int) -> list[Candidate]:
    colour = turn.situation.colour
    return [Candidate(kind, Play.of(gesture, colour)) for gesture in islice(gestures, most)]
