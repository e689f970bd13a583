"""The coach's review of a finished game. It is asked for a turn at a time, and waits for all else.

The coach needs NumPy and the physics, so it is imported only by the work itself.
"""

from functools import partial
from typing import TYPE_CHECKING

from polarity.coach.answers import Finding, Lack, Review
from polarity.coach.retry import retry_of
from polarity.game.model.final_count import FinalCount
from polarity.game.model.log import GameState
from polarity.rooms import unsaved
from polarity.rooms.answers import JsonOf, json_of
from polarity.rooms.errors import NotFoundError
from polarity.rooms.finished_log import ReopenedRoom, finished_log
from polarity.rooms.messages import Practice
from polarity.rooms.operations.replays import game_at, timeline_of
from polarity.rooms.registry import Rooms
from polarity.rooms.room import Room, Visit
from polarity.rooms.saved_log import batches, parsed
from polarity.rooms.workers import Portable, Urgency
from polarity.rules.errors import RuleError

if TYPE_CHECKING:
    from polarity.coach.survey import Survey


async def review(visit: Visit) -> JsonOf[Review]:
    if _lack_of(visit.room) == "turns":
        return json_of(Review(chances=(), suspects=(), lacks="turns"))
    return json_of((await _survey(visit.room)).review())


async def finding(visit: Visit, step: int) -> JsonOf[Finding]:
    room = visit.room
    suspect = None if _lack_of(room) else (await _survey(room)).suspects.get(step)
    if suspect is None:
        raise NotFoundError("not_found", f"step {step} is not one of the review's suspects")
    from polarity.coach.examination import coachs_move, examine

    async def work() -> tuple[int, JsonOf[Finding]]:
        # Two jobs, since one that has started keeps more urgent ones waiting.
        run, budget = room.services.workers.run, room.services.most_rehearsals
        move = await run(Urgency.REVIEW, Portable(lambda: partial(coachs_move, suspect, budget)))
        found = await run(Urgency.REVIEW, Portable(lambda: partial(examine, suspect, move)))
        return step, json_of(found)

    return await room.answers.get(f"finding {step}", lambda: step, work)


async def retry(rooms: Rooms, visit: Visit, step: int, address: str = "") -> Practice:
    """An unsaved room at the position that led to a step, with the token of the seat to play."""
    last = len((await timeline_of(visit.room)).versions) - 1
    if visit.room.game.is_companion:
        raise RuleError("wrong_mode", "a real table's game has no positions to play from")
    if not 1 <= step <= last:
        raise NotFoundError("not_found", f"the steps that can be tried go from 1 to {last}")
    before = await game_at(visit.room, step - 1)
    unsaved.admit(rooms, address)
    game = retry_of(before, rooms.practice_seed())
    assert game.state.seat is not None  # Only the last step ends the game.
    return unsaved.open_table(rooms, game, [game.state.seat])


def _lack_of(room: Room) -> Lack | None:
    finished_log(room)  # It refuses a game in play, whose bets are secret.
    if room.game.is_companion:
        return "poses" if room.game.counts_are_whole else "turns"
    return "gestures" if isinstance(room, ReopenedRoom) and room.shortened else None


async def _survey(room: Room) -> "Survey":
    run, lacks = room.services.workers.run, _lack_of(room)

    async def read() -> tuple[FinalCount | None, "Survey"]:
        count, versions = room.game.counted, (await timeline_of(room)).versions
        survey = await run(Urgency.REVIEW, partial(_new_survey, room.game, versions, lacks))
        async for batch in batches(finished_log(room), 0, versions[-1]):
            await run(Urgency.REVIEW, partial(survey.add, parsed(batch)))
        return count, survey

    # A real table may correct its count, which changes the last step.
    return await room.answers.get("survey", lambda: room.game.counted, read)


def _new_survey(game: GameState, versions: list[int], lacks: Lack | None) -> "Survey":
    from polarity.coach.survey import Survey

    return Survey(game, versions, lacks)
