"""Whether an outcome can follow from a state. People tap outcomes in, and records are files."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from polarity.rules.errors import RuleError
from polarity.rules.house_rules import HouseRules
from polarity.rules.outcome import DUTY_WORDS, FAULTS, SUCCESS, Duty, Outcome
from polarity.rules.pieces import COLOURS, Colour, Group, Tower
from polarity.rules.state import State


def check_outcome(
    state: State, duty: Duty, colours: tuple[Colour, ...], outcome: Outcome, lifted: Group | None
) -> None:
    """`colours` may be up on what was brought in; `lifted` is what the player holds afterwards."""
    for problem in chain(
        _verdict_problems(duty, outcome),
        _count_problems(outcome),
        _played_disc_problems(state.rules, duty, outcome),
        _effect_problems(state, outcome),
        _capture_problems(state, colours, outcome),
        _conservation_problems(state, outcome, lifted),
    ):
        raise RuleError("impossible_outcome", problem)


def _verdict_problems(duty: Duty, outcome: Outcome) -> Iterator[str]:
    if outcome.verdict not in (SUCCESS[duty], "missed", "fault"):
        yield f"{outcome.verdict!r} cannot come of a try to {DUTY_WORDS[duty]}"
    if (outcome.verdict == "fault") != bool(outcome.faults):
        yield "faults are listed for a fault, and only then"
    if any(fault not in FAULTS for fault in outcome.faults):
        yield f"the faults are {', '.join(FAULTS)}"
    if len(set(outcome.faults)) < len(outcome.faults):
        yield "each fault is listed once"


def _count_problems(outcome: Outcome) -> Iterator[str]:
    mat = outcome.mat
    singles = (pieces.of(colour) for pieces in (mat.bases, mat.leaners) for colour in COLOURS)
    loose = (group.loose for group in mat.groups)
    if min(outcome.to_hand, outcome.removed, mat.singles, *singles, *loose) < 0:
        yield "a count is negative"
    if any(tower.size < 2 for tower in mat.scoring_towers):
        yield "a tower has at least two discs"
    if any(group.size < 2 for group in mat.groups):
        yield "a group has at least two discs"


def _played_disc_problems(rules: HouseRules, duty: Duty, outcome: Outcome) -> Iterator[str]:
    if not outcome.played:
        if outcome.verdict in ("leaned", "laid"):
            yield "a lean or a new base takes a disc from the hand"
    elif duty in ("lift", "set_down"):
        yield "no disc is played during a capture"
    elif outcome.verdict == "missed":
        yield "after a miss the player keeps the disc"
    elif outcome.verdict == "fault" and rules.played == "return" and not outcome.removed:
        yield "under played=return the played disc goes back to the hand after a fault"


def _effect_problems(state: State, outcome: Outcome) -> Iterator[str]:
    if outcome.verdict != "fault" and outcome.to_hand:
        yield "only a fault sends discs to the hand"
    if outcome.verdict != "fault" and outcome.mat.groups and not state.mat.groups:
        yield "only a fault leaves discs touching"
    if outcome.removed and "red" not in outcome.faults:
        yield "only a red fault takes discs out of the game"
    if outcome.removed and state.rules.red == "forgiving":
        yield "under red=forgiving no disc leaves the game"


def _capture_problems(state: State, colours: tuple[Colour, ...], outcome: Outcome) -> Iterator[str]:
    if outcome.verdict != "captured" or state.lifted is None:
        return
    size = state.lifted.size
    new_towers = Counter(outcome.mat.towers) - Counter(state.mat.towers)
    if not any(Tower(colour, size) in new_towers for colour in colours):
        yield f"the capture must make a tower of {size} discs that shows {' or '.join(colours)}"


def _conservation_problems(state: State, outcome: Outcome, lifted: Group | None) -> Iterator[str]:
    before = state.scoring_mat.discs + outcome.played
    after = outcome.mat.discs + (lifted.size if lifted else 0) + outcome.to_hand + outcome.removed
    if before != after:
        yield f"{before} discs were in play, and {after} are accounted for"
