"""Help with a position: the overlays, and hints."""

from collections.abc import Callable
from functools import partial

from polarity.analysis import aids
from polarity.bots.catalogue import HINT_BOT
from polarity.bots.roster import hint_for
from polarity.coach.answers import Advice
from polarity.game.model.actions import Lift, Play
from polarity.game.model.log import GameState
from polarity.rooms.answers import JsonOf, M, json_of
from polarity.rooms.permissions import require_seat
from polarity.rooms.room import Room, Visit
from polarity.rooms.solo_room import SoloRoom
from polarity.rooms.workers import Portable, Urgency
from polarity.rules import turns
from polarity.rules.errors import RuleError


async def field_lines(visit: Visit) -> JsonOf[aids.FieldLines]:
    return await _of_the_latest_position(visit.room, "field", aids.field_lines_of)


async def lean_spots(visit: Visit) -> JsonOf[aids.LeanSpots]:
    return await _of_the_latest_position(visit.room, "leans", aids.lean_spots_of)


async def leaner_risks(visit: Visit) -> JsonOf[aids.LeanerRisks]:
    return await _of_the_latest_position(visit.room, "risks", aids.leaner_risks_of)


async def hint(visit: Visit) -> JsonOf[aids.Hint]:
    seat = _seat_to_help(visit)
    return await _of_the_latest_position(visit.room, f"hint {seat}", partial(_hint, seat=seat))


async def advice(visit: Visit) -> JsonOf[Advice]:
    seat = _seat_to_help(visit)
    advise = partial(_advice, seat=seat, budget=visit.room.services.most_rehearsals)
    return await _of_the_latest_position(visit.room, f"advice {seat}", advise)


def _seat_to_help(visit: Visit) -> int:
    """A hint depends on the bet, so it is for the seat's own token, and only in its turn."""
    room, caller = visit
    aids.require_aids(room.game)
    if isinstance(room, SoloRoom):
        raise RuleError("wrong_mode", "a hint plays for the win, so it needs a game")
    seat = require_seat(room.game, caller, "it gets no hint")
    if room.game.players[seat].recovered:
        raise RuleError("seat_recovered", "a hint would give away the bet of a recovered seat")
    _require_turn(room.game, seat)
    return seat


async def _of_the_latest_position(
    room: Room, kind: str, draw: Callable[[GameState], M]
) -> JsonOf[M]:
    """The position is read when the work starts, so none is spent on one that has passed."""
    aids.require_aids(room.game)
    run, job = room.services.workers.run, Portable(lambda: partial(_drawn, draw, room.game))
    return await room.answers.get(kind, lambda: room.game.version, lambda: run(Urgency.EXTRA, job))


def _drawn(draw: Callable[[GameState], M], game: GameState) -> tuple[int, JsonOf[M]]:
    aids.require_aids(game)
    return game.version, json_of(draw(game))


def _require_turn(game: GameState, seat: int) -> None:
    turns.require_turn(game.state, seat, "lean", "lay_base", "set_down", "lift")


def _hint(game: GameState, seat: int) -> aids.Hint:
    _require_turn(game, seat)
    action = hint_for(game, seat)
    assert isinstance(action, Play | Lift)
    return aids.hint_of(game, action, HINT_BOT)


def _advice(game: GameState, seat: int, budget: int | None) -> Advice:
    from polarity.coach.hints import advice_for

    _require_turn(game, seat)
    return advice_for(game, seat, budget)
