"""Live fingers and verdicts under load. All traffic stays on loopback.

Every room holds a late-game board, and has a player's and a spectator's socket open. In the moving
rooms the player replays, over the socket and at a page's rate, the gesture that a bot made there;
then the next fresh room takes over. A round trip runs from sending an aim to receiving the first
frame that followed it, so it includes the wait for the next frame: 20 ms on average.

With `--verdicts`, one player replays the same gestures under each load of `other_rooms.py`, and the
time runs from letting go to receiving the verdict. With `--long-game`, it gives the server's peak
memory as it loads, sends and reopens the longest legal game.
"""

import argparse
import asyncio
import gzip
import json
import statistics
import tempfile
import time
from collections.abc import Awaitable, Iterator
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from typing import Any

import httpx
import psutil
from late_games import Moment, late_moments
from other_rooms import LOADS, Others, StoredRoom, download, long_game
from serving import MEGABYTE, serving
from websockets.asyncio.client import ClientConnection, connect

from polarity.game.fold.entries import after
from polarity.game.model.actions import Join
from polarity.game.model.log import HOST, GameState
from polarity.physics.gesture import FRAME, TICK
from polarity.rooms.tokens import hash_of, new_code, new_token
from polarity.rules.turns import TURN_LIMIT
from polarity.server.store.database import open_database
from polarity.server.store.store import SqlStore

AIMS_A_SECOND = 30
GESTURES_A_HAND = 24
ASKING_ROOMS = 10
TURNS_TO_DOWNLOAD = 30  # 10 MB, over and over: as heavy as a longer game, and sooner built


@dataclass
class Figures:
    round_trips: list[float] = field(default_factory=list)
    verdicts: list[float] = field(default_factory=list)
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


async def store_rooms(url: str, moments: list[Moment], count: int) -> list[StoredRoom]:
    seats = []
    moments = [replace(moment, game=for_people(moment.game)) for moment in moments]
    with open_database(url) as database, closing(SqlStore(database)) as store:
        for moment in islice(cycle(moments), count):
            seat = StoredRoom(new_code(), new_token(), new_token(), moment)
            member = moment.game.players[moment.seat].member
            members = {hash_of(seat.host): HOST, hash_of(seat.token): member}
            await store.create(seat.code, moment.game, members)
            seats.append(seat)
    return seats


async def store_game(url: str, game: GameState) -> str:
    with open_database(url) as database, closing(SqlStore(database)) as store:
        await store.create(code := new_code(), game, {})
    return code


def client_of(port: int) -> httpx.AsyncClient:
    return httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=None)


async def sit_down(stack: AsyncExitStack, port: int, seat: StoredRoom) -> ClientConnection:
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

    async def steer() -> float:
        """Returns when it let go."""
        begin = {"type": "begin", "version": moment.game.version, **aims[0]._asdict()}
        await socket.send(json.dumps(begin))
        start = time.perf_counter()
        for number in range(1, int(len(aims) * TICK * AIMS_A_SECOND)):
            await asyncio.sleep(start + number / AIMS_A_SECOND - time.perf_counter())
            aim = aims[int(number / AIMS_A_SECOND / TICK)]
            sent[number] = time.perf_counter()
            await socket.send(json.dumps({"type": "aim", "number": number, **aim._asdict()}))
        await socket.send(json.dumps({"type": "release" if moment.action.release else "withdraw"}))
        return time.perf_counter()

    steering, arrivals = asyncio.create_task(steer()), []
    while (message := json.loads(await socket.recv()))["type"] != "view":
        assert message["type"] != "error", message
        if message["type"] == "live":
            arrivals.append(time.perf_counter())
            for number in [each for each in sent if each <= message["aim_number"]]:
                figures.round_trips.append(arrivals[-1] - sent.pop(number))
    if steering.done():  # Or a fault ended the gesture first.
        figures.verdicts.append(time.perf_counter() - steering.result())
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

                async def keep_playing(queue: Iterator[StoredRoom]) -> None:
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


async def verdicts_under(name: str, others: Others, port: int, seats: list[StoredRoom]) -> Figures:
    figures = Figures()
    async with AsyncExitStack() as stack:
        sockets = [await sit_down(stack, port, seat) for seat in seats]
        others.served, load = 0, asyncio.create_task(LOADS[name](others))
        await asyncio.sleep(1)
        for socket, seat in zip(sockets, seats, strict=True):
            await play(socket, seat.moment, figures)
        load.cancel()
        with suppress(asyncio.CancelledError):
            await load
    # Requests that were dropped are still worked on: wait behind them.
    await others.call("GET", f"/{seats[0].code}/aids/risks")
    return figures


async def time_verdicts(moments: list[Moment], names: list[str], gestures: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        url, quiet = f"sqlite:///{folder}/games.db", None
        [warming] = await store_rooms(url, moments, 1)
        seats = {name: await store_rooms(url, moments, gestures) for name in names}
        leaning = [moment for moment in moments if moment.game.state.duty == "lean"]
        asking = await store_rooms(url, leaning, ASKING_ROOMS)
        long_room = await store_game(url, long_game(leaning[-1], TURNS_TO_DOWNLOAD))
        with serving(url) as (port, _):
            async with client_of(port) as client:
                others = Others(client, asking, long_room)
                await verdicts_under("quiet", others, port, [warming])
                await others.call("GET", f"/{long_room}")
                for name in names:
                    times = (await verdicts_under(name, others, port, seats[name])).verdicts
                    p99 = statistics.quantiles(times, n=100, method="inclusive")[98]
                    quiet = quiet or p99
                    row = {
                        "load": name,
                        "verdicts": len(times),
                        "median ms": round(1000 * statistics.median(times)),
                        "p99 ms": round(1000 * p99),
                        "p99/quiet": round(p99 / quiet, 2),
                        "served to the load": others.served,
                    }
                    print(json.dumps(row), flush=True)


async def weigh_long_game(moment: Moment) -> None:
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/games.db"
        code = await store_game(url, long_game(moment, TURN_LIMIT))
        with serving(url) as (port, server):
            async with client_of(port) as client:
                others, path = Others(client, [], code), f"/api/rooms/{code}"
                await weigh("load", server, client.get(path))
                await weigh("4 records", server, *(download(others, "record") for _ in range(4)))
                await weigh("replay", server, download(others, "replay"))
                file = gzip.compress((await client.get(f"{path}/record")).content)
                await weigh("reopen", server, client.post("/api/records", content=file))


async def weigh(name: str, server: psutil.Process, *requests: Awaitable[Any]) -> None:
    busy, before = sum(server.cpu_times()[:2]), server.memory_info().rss
    answers, peak = asyncio.gather(*requests), before
    while not answers.done():
        await asyncio.sleep(0.02)
        peak = max(peak, server.memory_info().rss)
    for answer in answers.result():
        assert not isinstance(answer, httpx.Response) or answer.is_success, answer.text
    row = {"peak MB": round(peak / MEGABYTE), "peak/before": round(peak / before, 2)}
    seconds = round(sum(server.cpu_times()[:2]) - busy, 1)
    print(json.dumps({"work": name, **row, "processor s": seconds}), flush=True)


async def time_fingers(moments: list[Moment], loads: list[str]) -> None:
    lone = None
    for load in [f"{GESTURES_A_HAND}:1", *loads]:
        row = await measure(moments, *map(int, load.split(":")))
        lone = lone or row
        print(json.dumps({**row, "p99/lone": round(row["p99 ms"] / lone["p99 ms"], 2)}), flush=True)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loads", nargs="*", default=["200:6", "200:20"], metavar="ROOMS:HANDS")
    busy = [name for name in LOADS if name != "quiet"]
    parser.add_argument("--verdicts", nargs="*", choices=busy, help="all of them if none is named")
    parser.add_argument("--gestures", type=int, default=GESTURES_A_HAND, help="under each load")
    parser.add_argument("--long-game", action="store_true")
    options, moments = parser.parse_args(), late_moments()
    if options.long_game:
        await weigh_long_game(max(moments, key=lambda moment: len(moment.game.board)))
    elif options.verdicts is not None:
        await time_verdicts(moments, ["quiet", *(options.verdicts or busy)], options.gestures)
    else:
        await time_fingers(moments, options.loads)


if __name__ == "__main__":
    asyncio.run(main())
