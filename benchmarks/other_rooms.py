"""What a busy server does while verdicts are timed. Each load runs until it is cancelled."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Any

import httpx
from late_games import Moment
from websockets.asyncio.client import connect

from polarity.game.acting import resolve
from polarity.game.fold.entries import after, fold
from polarity.game.model.actions import Play, Resign
from polarity.game.model.log import GameState
from polarity.rules.house_rules import MOST_TRIES

MISS = Play(path=((5, 0, 200, 80, 0, 0),), release=False)


@dataclass(frozen=True)
class StoredRoom:
    code: str
    host: str
    token: str
    """Of the seat whose turn it is."""
    moment: Moment


@dataclass
class Others:
    client: httpx.AsyncClient
    late_rooms: Sequence[StoredRoom]
    long_room: str
    served: int = 0
    """Answers that the load has had, to show that it was not simply starved."""

    async def call(self, method: str, path: str, token: str = "", body: Any = None) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = await self.client.request(method, f"/api/rooms{path}", headers=headers, json=body)
        return answer.raise_for_status().json() if answer.content else None


Load = Callable[[Others], Coroutine[Any, Any, object]]


def long_game(moment: Moment, turns: int) -> GameState:
    """A legal game that goes on from a crowded board with `turns` of 100 misses each, at most.

    One miss is simulated, and the others copy it.
    """
    setup = moment.game.setup
    setup = setup.model_copy(update={"rules": replace(setup.rules, tries=MOST_TRIES)})
    game = after(GameState.new(setup), moment.game.log)
    miss, log, end = resolve(game, moment.seat, MISS), list(game.log), game.state.turns + turns
    while game.phase != "over":
        seat = game.state.seat
        is_done = game.state.turns >= end
        log.append(
            resolve(game, seat, Resign()) if is_done else miss.model_copy(update={"seat": seat})
        )
        game = fold(game, log[-1])
    return replace(game, log=tuple(log))


async def keep_asking(others: Others, room: StoredRoom, route: str) -> None:
    for number in count():
        # A new version each time, so that no answer comes from the cache.
        rename = {"type": "rename", "seat": 0, "name": f"Name {number}"}
        await others.call("POST", f"/{room.code}/actions", room.host, rename)
        await others.call("GET", f"/{room.code}/{route}", room.token)
        others.served += 1


async def keep_downloading(others: Others, route: str = "record") -> None:
    while True:
        await download(others, route)
        others.served += 1


async def download(others: Others, route: str) -> int:
    """Its size."""
    async with others.client.stream("GET", f"/api/rooms/{others.long_room}/{route}") as answer:
        return sum([len(chunk) async for chunk in answer.raise_for_status().aiter_bytes()])


async def room_of_experts(others: Others, *, is_watched: bool) -> None:
    """It is polled now and then, or it would pause."""
    room = await others.call("POST", "", body={"players": 3})
    path, version = f"/{room['code']}", 3
    try:
        for name in "ABC":
            await others.call(
                "POST", f"{path}/seats", room["token"], {"name": name, "bot": "expert"}
            )
        if is_watched:
            url = others.client.base_url.copy_with(scheme="ws", path=f"/api/rooms{path}/socket")
            async with connect(str(url), proxy=None, max_size=None) as socket:
                await socket.send('{"type": "hello"}')
                async for _ in socket:
                    others.served += 1
        while True:
            await asyncio.sleep(10)
            before, version = version, (await others.call("GET", path))["version"]
            others.served += version - before
    finally:
        await others.call("DELETE", path, room["token"])


async def _together(*loads: Coroutine[Any, Any, None]) -> None:
    async with asyncio.TaskGroup() as group:
        for load in loads:
            group.create_task(load)


async def _leans(rooms: int, others: Others) -> None:
    await _together(
        *(keep_asking(others, room, "aids/leans") for room in others.late_rooms[:rooms])
    )


async def _downloads(others: Others) -> None:
    await _together(*(keep_downloading(others) for _ in range(4)))


async def _unwatched(others: Others) -> None:
    await _together(*(room_of_experts(others, is_watched=False) for _ in range(30)))


async def _hints_and_bots(others: Others) -> None:
    hints = (keep_asking(others, room, "hint") for room in others.late_rooms[:4])
    await _together(*hints, *(room_of_experts(others, is_watched=True) for _ in range(4)))


LOADS: dict[str, Load] = {
    "quiet": lambda _: asyncio.Event().wait(),
    "leans-4": partial(_leans, 4),
    "leans-10": partial(_leans, 10),
    "downloads-4": _downloads,
    "unwatched-30": _unwatched,
    "hints-and-bots": _hints_and_bots,
}
