"""The HTTP routes for studying a game: aids, hints, replays and reports."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from polarity.analysis import aids
from polarity.analysis.replay import Clip, Replay, clip_of, replay_of
from polarity.bots.catalogue import HINT_BOT
from polarity.bots.roster import hint_for
from polarity.formats.reported_position import write_report
from polarity.game.model.actions import Lift, Play
from polarity.game.model.log import GameState
from polarity.rooms.refusals import Refusal
from polarity.rooms.room import Room
from polarity.rooms.solo_room import SoloRoom
from polarity.rooms.study import Study
from polarity.rules import turns
from polarity.server.routes.dependencies import REFUSED, TheCaller, TheRoom

router = APIRouter(prefix="/api/rooms/{code}", responses=REFUSED)


async def _study(request: Request) -> Study:
    study: Study = request.app.state.study
    return study


TheStudy = Annotated[Study, Depends(_study)]


@router.get("/aids/field", response_model=aids.FieldLines)
async def get_field_lines(room: TheRoom, study: TheStudy) -> Response:
    return _json(await study.overlay(room, aids.field_lines_of))


@router.get("/aids/leans", response_model=aids.LeanSpots)
async def get_lean_spots(room: TheRoom, study: TheStudy) -> Response:
    """Where a disc of the turn's colour would lean, and upset nothing."""
    return _json(await study.overlay(room, aids.lean_spots_of))


@router.get("/aids/risks", response_model=aids.LeanerRisks)
async def get_leaner_risks(room: TheRoom, study: TheStudy) -> Response:
    """How near each leaner is to falling."""
    return _json(await study.overlay(room, aids.leaner_risks_of))


@router.get("/hint", response_model=aids.Hint)
async def get_hint(room: TheRoom, caller: TheCaller, study: TheStudy) -> Response:
    """A strong bot's move. It depends on the bet, so it is for the seat's own token."""
    game = room.game
    aids.require_aids(game)
    if isinstance(room, SoloRoom):
        raise Refusal("wrong_mode", "a hint plays for the win, so it needs a game")
    if not caller.members:
        raise Refusal("no_token", "send the seat's token, as Authorization: Bearer TOKEN")
    seat = room.seats_of(caller)[0]
    if seat is None:
        raise Refusal("seat_only", "this token holds no seat, so it gets no hint")
    turns.require_turn(game.state, seat, "lean", "lay_base", "set_down", "lift")
    question, work = (game.version, seat), partial(_hint, game, seat)
    return _json(await study.answer(room, "hint", question, room.workers.for_bot, work))


@router.get(
    "/report", response_class=Response, responses={200: {"content": {"application/json": {}}}}
)
async def get_report(room: TheRoom, study: TheStudy, step: int | None = None) -> Response:
    """The latest try, or that of a replay's `step`, as a scene for `polarity settle`."""
    game = room.game if step is None else await _moment(room, study, step)
    name = f"polarity-{room.code}-position-{game.version}.json"
    return Response(
        await room.workers.for_action(partial(write_report, game)),
        media_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


@router.get("/replay", response_model=Replay)
async def get_replay(room: TheRoom, study: TheStudy) -> Response:
    """Each step of the game with its scores, once it is over."""
    moments = await study.moments(room)
    return _json(await room.workers.for_action(lambda: replay_of(moments).model_dump_json()))


@router.get("/replay/{step}/clip", response_model=Clip)
async def get_clip(room: TheRoom, study: TheStudy, step: int) -> Response:
    """The try that led to a step, run again."""
    work = partial(clip_of, await _moment(room, study, step))
    return _json(await study.answer(room, "clip", step, room.workers.for_action, work))


def _hint(game: GameState, seat: int) -> aids.Hint:
    action = hint_for(game, seat)
    assert isinstance(action, Play | Lift)
    return aids.hint_of(game, action, HINT_BOT)


async def _moment(room: Room, study: Study, step: int) -> GameState:
    moments = await study.moments(room)
    if not 0 <= step < len(moments):
        raise Refusal("not_found", f"the steps go from 0 to {len(moments) - 1}")
    return moments[step]


def _json(text: str) -> Response:
    return Response(text, media_type="application/json")
