"""One plain reason for a move, read from what its rehearsals did."""

from collections.abc import Sequence
from random import Random
from statistics import median_low
from typing import get_args

from polarity.bots import places
from polarity.bots.judgement.features import NO_ROOM, SOME_ROOM
from polarity.bots.judgement.position import SIGN
from polarity.coach.answers import Effect, Reason
from polarity.game.model.log import GameState
from polarity.rules.outcome import SUCCESS
from polarity.rules.pieces import Colour

CRAMPED = (NO_ROOM + SOME_ROOM) / 2  # diameters round the best place to lean
LEAST_ROOM_TAKEN = 0.2  # diameters; less is only the discs settling
SMALLEST_TOWER = 2


def reason_for(before: GameState, rehearsed: Sequence[GameState]) -> Reason:
    """`rehearsed` holds the game after each rehearsal of one move."""
    count = len(rehearsed)
    effects = [effects_of(before, after) for after in rehearsed]
    for kind in get_args(Effect):
        having = [after for after, had in zip(rehearsed, effects, strict=True) if kind in had]
        # To call a move safe, half is not enough.
        if len(having) >= (count if kind == "safe" else count / 2):
            discs = median_low(_discs_sent(before, g) for g in having) if kind == "tower" else 0
            return Reason(kind=kind, times=len(having), rehearsals=count, discs=discs)
    if rehearsed[0].log[-1].action.type == "pass":
        return Reason(kind="waits", times=count, rehearsals=count)
    return Reason(kind="risky", times=sum(map(bool, effects)), rehearsals=count)


def effects_of(before: GameState, after: GameState) -> set[Effect]:
    was, now, outcome = before.state, after.state, after.log[-1].outcome
    assert was.seat is not None
    assert was.duty is not None
    if outcome is None or outcome.verdict == "missed" or now.is_out(was.seat):
        return set()
    is_harmless_fault = outcome.verdict == "fault" and not outcome.to_hand
    holds: dict[Effect, bool] = {
        "ends": now.phase == "over",
        "tower": _discs_sent(before, after) >= SMALLEST_TOWER,
        "last_room": not outcome.to_hand and _takes_the_last_room(before, after),
        "group": is_harmless_fault and now.duty == "lift",
        "base": is_harmless_fault and now.mat.bases.total > was.mat.bases.total,
        "safe": outcome.verdict == SUCCESS[was.duty],
    }
    return {effect for effect, is_so in holds.items() if is_so}


def _discs_sent(before: GameState, after: GameState) -> int:
    """To the colour that the mover backs: by a capture, or by a group left to that colour."""
    was, now = before.state, after.state
    assert was.seat is not None
    bet = was.bets[was.seat]
    backed = bet.colour if bet else was.colour_owned_by(was.seat)
    if backed is None:
        return 0
    if now.turns == was.turns:
        return now.mat.tower_discs.of(backed) - was.mat.tower_discs.of(backed) if was.lifted else 0
    # Where the capturer picks the face, nobody can say whose a group will be.
    if now.duty != "lift" or now.colour != backed or now.rules.capture == "choice":
        return 0
    gains = SIGN[backed] * (now.coming_gap - was.coming_gap) > 0
    return sum(group.size for group in now.mat.groups) if gains else 0


def _takes_the_last_room(before: GameState, after: GameState) -> bool:
    now = after.state
    if now.duty != "lean" or now.colour is None or now.turns == before.state.turns:
        return False
    had, has = _room(before, now.colour), _room(after, now.colour)
    return has < CRAMPED <= had and had - has >= LEAST_ROOM_TAKEN


def _room(game: GameState, colour: Colour) -> float:
    site = next(places.lean_sites(game.setup.set, game.board, colour, Random(0), blur=0), None)
    return site.room if site else 0.0
