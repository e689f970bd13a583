"""A room for one person that is never saved: the tutorial's, or a sandbox."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Generic, TypeVar

from polarity.game.model.actions import Lift, Play, Sent
from polarity.game.model.log import Entry
from polarity.game.referee.film import Frame
from polarity.learning.positions import LEARNER, in_place_of
from polarity.learning.sandbox import Sandbox
from polarity.learning.tutorial import Tutorial
from polarity.rooms.refusals import Refusal
from polarity.rooms.room import Room
from polarity.rooms.tokens import Caller, hash_of
from polarity.server.workers import Workers

Activity = TypeVar("Activity", Sandbox, Tutorial)


class SoloRoom(Room, Generic[Activity]):
    """Tries come by the same socket and actions as in a game. The activity says what follows."""

    def __init__(self, code: str, activity: Activity, token: str, workers: Workers) -> None:
        members = {hash_of(token): activity.game.member_in(LEARNER)}
        super().__init__(code, activity.game, members, workers, None)
        self.activity: Activity = activity

    async def act(self, caller: Caller, action: Sent) -> None:
        if not isinstance(action, Lift | Play):
            raise Refusal("wrong_mode", f"{action.type} is for a game, not a practice table")
        await super().act(caller, action)

    async def commit(
        self, entry: Entry, clip: tuple[Frame, ...] = (), members: Mapping[str, int] | None = None
    ) -> None:
        self.activity = self.activity.after(entry)
        self._become(self.activity.game, clip)

    async def change(self, changed: Callable[[Activity], Activity]) -> None:
        """`changed` may run the physics. A hand that is over the mat lifts away first."""
        async with self.changing(lifting=LEARNER):
            activity = await self.workers.for_action(lambda: changed(self.activity))
            self.activity = replace(activity, game=in_place_of(self.game, activity.game))
            self._become(self.activity.game)


def solo_room(room: Room, caller: Caller, kind: type[Activity]) -> SoloRoom[Activity]:
    """The room, if it is of that kind and the caller's own."""
    if not (isinstance(room, SoloRoom) and isinstance(room.activity, kind)):
        raise Refusal("wrong_mode", f"that room is not a {kind.__name__.lower()}")
    if not caller.members:
        raise Refusal("no_token", "send the table's token, as Authorization: Bearer TOKEN")
    return room
