"""A room for one person that is never saved: the tutorial's, a sandbox or a puzzle's."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Generic, TypeVar

from polarity.learning.positions import LEARNER, in_place_of
from polarity.learning.sandbox import Sandbox
from polarity.learning.tutorial import Tutorial
from polarity.puzzles.solving import Solving
from polarity.rooms.moves import Move
from polarity.rooms.permissions import require_token
from polarity.rooms.room import Room, Visit
from polarity.rooms.services import Services
from polarity.rooms.tokens import hash_of
from polarity.rooms.workers import Urgency
from polarity.rules.errors import RuleError

Activity = TypeVar("Activity", Sandbox, Tutorial, Solving)
_NAMES = {Sandbox: "sandbox", Tutorial: "tutorial", Solving: "puzzle"}


class SoloRoom(Room, Generic[Activity]):
    """Tries come by the same socket and actions as in a game. The activity says what follows."""

    def __init__(self, code: str, activity: Activity, token: str, services: Services) -> None:
        members = {hash_of(token): activity.game.member_in(LEARNER)}
        super().__init__(code, activity.game, members, services)
        self.activity: Activity = activity

    async def commit(
        self, move: Move, members: Mapping[str, int] | None = None, revoking: int | None = None
    ) -> None:
        run = self.services.workers.run  # Judging a puzzle may run the physics.
        self.activity = await run(Urgency.VERDICT, lambda: self.activity.after(move.entry))
        self._become(self.activity.game, move.clip)

    async def change(self, changed: Callable[[Activity], Activity]) -> Activity:
        """`changed` may run the physics. Fingers that are over the mat lift away first."""
        async with self.changing(lifting=LEARNER):
            run = self.services.workers.run
            activity = await run(Urgency.VERDICT, lambda: changed(self.activity))
            await self.handling.learn(activity.game)
            self.activity = replace(activity, game=in_place_of(self.game, activity.game))
            self._become(self.activity.game)
            return self.activity


def solo_room(visit: Visit, kind: type[Activity]) -> SoloRoom[Activity]:
    """The room, if it is of that kind and the caller's own."""
    room, caller = visit
    if not (isinstance(room, SoloRoom) and isinstance(room.activity, kind)):
        raise RuleError("wrong_mode", f"that room is not a {_NAMES[kind]}")
    require_token(caller, "table")
    return room
