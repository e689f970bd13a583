"""The live hand under load, from one moving hand to twenty. All traffic stays on loopback.

Every room holds a late-game board, and has a player's and a spectator's socket open. In the moving
rooms the player replays, over the socket and at a page's rate, the gesture that a bot made there;
then the next fresh room takes over. A round trip runs from sending an aim to receiving the first
frame that followed it, so it includes the wait for the next frame: 20 ms on average.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from typing import Any

from late_games import Moment, late_moments
from serving import MEGABYTE, serving
from websockets.asyncio.client import ClientConnection, connect

from polarity.game.fold.entries import after
from polarity.game.model.actions import Join
from polarity.game.model.log import GameState
from polarity.physics.gesture import FRAME, TICK
from polarity.rooms.tokens import hash_of, new_code, new_token
from polarity.server.store.database import open_database
from polarity.server.store.store import SqlStore

AIMS_A_SECOND = 30
GESTURES_A_HAND = 24


@dataclass(frozen=True)
class Seat:
    code: str
    token: str
    moment: Moment


@dataclass
class Figures:
    round_trips: list[float] = field(default_factory=list)
    simulated: float = 0.0
    wall: float = 0.0


def for_people(game: GameState) -> GameState:
    """The same game with people in the bots' seats, so that it waits for us."""
    log = [
        entry.model_copy(update={"action": Join(name=entry.action.name)})
        if isinstance(entry.action, Join)
        else entry
        for entry in game.log
    ]
    return after(GameState.new(game.setup), log)


async def store_rooms(url: str, moments: list[Moment], count: int) -> list[Seat]:
    seats = []
    moments = [replace(moment, game=for_people(moment.game)) for moment in moments]
    with open_database(url) as database, closing(SqlStore(database)) as store:
        for moment in islice(cycle(moments), count):
            seat = Seat(new_code(), new_token(), moment)
            members = {hash_of(seat.token): moment.game.players[moment.seat].member}
            await store.create(seat.code, moment.game, members)
            seats.append(seat)
    return seats


async def sit_down(stack: AsyncExitStack, port: int, seat: Seat) -> ClientConnection:
    async def open_socket(*tokens: str) -> ClientConnection:
        url = f"ws://127.0.0.1:{port}/api/rooms/{seat.code}/socket"
        socket = await stack.enter_async_context(connect(url, proxy=None, max_queue=None))
        await socket.send(json.dumps({"type": "hello", "tokens": tokens}))
        await socket.recv()
        return socket

    await open_socket()
    return await open_socket(seat.token)


async def play(socket: ClientConnection, moment: Moment, figures: Figures) -> None:
    aims, sent = list(moment.action.gesture.aims()), {}

    async def steer() -> None:
        begin = {"type": "begin", "version": moment.game.version, **aims[0]._asdict()}
        await socket.send(json.dumps(begin))
        start = time.perf_counter()
        for number in range(1, int(len(aims) * TICK * AIMS_A_SECOND)):
            await asyncio.sleep(start + number / AIMS_A_SECOND - time.perf_counter())
            aim = aims[int(number / AIMS_A_SECOND / TICK)]
            sent[number] = time.perf_counter()
            await socket.send(json.dumps({"type": "aim", "number": number, **aim._asdict()}))
        await socket.send(json.dumps({"type": "release" if moment.action.release else "withdraw"}))

    steering, arrivals = asyncio.create_task(steer()), []
    while (message := json.loads(await socket.recv()))["type"] != "view":
        assert message["type"] != "error", message
        if message["type"] == "live":
            arrivals.append(time.perf_counter())
            for number in [each for each in sent if each <= message["aim_number"]]:
                figures.round_trips.append(arrivals[-1] - sent.pop(number))
    steering.cancel()
    figures.simulated += (len(arrivals) - 1) * FRAME
    figures.wall += arrivals[-1] - arrivals[0]


async def measure(moments: list[Moment], rooms: int, hands: int) -> dict[str, Any]:
    figures, used = Figures(), min(rooms, hands * GESTURES_A_HAND)
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/games.db"
        seats = await store_rooms(url, moments, rooms)
        with serving(url) as (port, server):
            async with AsyncExitStack() as stack:
                # All are open before the clock starts, so none is read from the database.
                sockets = {seat.code: await sit_down(stack, port, seat) for seat in seats}

                async def keep_playing(queue: Iterator[Seat]) -> None:
                    for seat in queue:
                        await play(sockets[seat.code], seat.moment, figures)

                queue, start, busy = iter(seats[-used:]), time.perf_counter(), server.cpu_times()
                await asyncio.gather(*(keep_playing(queue) for _ in range(hands)))
                busy = sum(server.cpu_times()[:2]) - sum(busy[:2])
                cores, memory = busy / (time.perf_counter() - start), server.memory_info().rss
    return {
        "rooms": rooms,
        "hands": hands,
        "aims": len(figures.round_trips),
        "median ms": round(1000 * statistics.median(figures.round_trips), 1),
        "p99 ms": round(1000 * statistics.quantiles(figures.round_trips, n=100)[98], 1),
        "simulated/wall": round(figures.simulated / figures.wall, 3),
        "server cores": round(cores, 2),
        "server MB": round(memory / MEGABYTE),
    }


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loads", nargs="*", default=["200:6", "200:20"], metavar="ROOMS:HANDS")
    loads = [[int(part) for part in load.split(":")] for load in parser.parse_args().loads]
    moments, lone = late_moments(), None
    for rooms, hands in [[GESTURES_A_HAND, 1], *loads]:
        row = await measure(moments, rooms, hands)
        lone = lone or row
        print(json.dumps({**row, "p99/lone": round(row["p99 ms"] / lone["p99 ms"], 2)}), flush=True)


if __name__ == "__main__":
    asyncio.run(main())
