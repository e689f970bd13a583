"""Whole games through `polarity.rooms` alone: on one thread, with the store in memory."""

import io
import json
import os
import subprocess
import sys
import threading
from pathlib import Path

from support.rooms import lean_beside_a_base
from support.rooms_alone import Table, hosting, in_a_loop, read
from support.solo import leaning

from polarity.analysis.verify import first_difference
from polarity.formats.record import read_record
from polarity.rooms.messages import SetAskedFor
from polarity.rooms.operations import aids, games, records, replays, sandbox, tutorial


def is_on_the_cushion(message):
    feel = message.get("feel")
    return feel and feel["height"] < 0.5 and feel["cushion"] > 0.9


@in_a_loop
async def test_a_game_with_live_fingers_and_bots():
    async with hosting() as rooms:
        table = await Table.seated(rooms, None, "steady", "steady", rules={"discs": 15})
        await table.start()
        await table.wait_for(lambda view: view.turn.seat == 0)
        assert json.loads((await aids.lean_spots(await table.visit())).text)["spots"]
        async with table.socket(table.tokens[0]) as socket:
            view = (await socket.next_of("view"))["view"]
            socket.say(type="begin", version=view["version"], **lean_beside_a_base(view))
            await socket.until(is_on_the_cushion)
            socket.say(type="release")
            last = (await socket.next_of("view"))["view"]["last"]
        assert (last["seat"], last["verdict"]) == (0, "leaned")
        await table.act(None, "stand_in", seat=0, bot="steady")
        over = await table.wait_for(lambda view: view.phase == "over")

        file = await read(await records.record(await table.visit()))
        record = read_record(io.BytesIO(file))
        assert first_difference(record.setup, record.log) is None
        reopened = await rooms.enter((await records.reopen(rooms, file)).code)
        assert games.view(reopened).result == over.result
        assert len(json.loads(await read(await replays.replay(reopened)))["steps"]) > 3


@in_a_loop
async def test_a_tutorial_step_and_a_sandbox():
    async with hosting() as rooms:
        created = await tutorial.create(rooms, SetAskedFor())
        visit = await rooms.enter(created.code, [created.token])
        await games.act(visit, leaning(games.view(visit).model_dump()))
        assert tutorial.progress(visit).stage == "passed"

        created = await sandbox.create(rooms, SetAskedFor())
        visit = await rooms.enter(created.code, [created.token])
        assert (await sandbox.clear(visit)).can_undo


@in_a_loop
async def test_a_companion_game():
    async with hosting() as rooms:
        table = await (await Table.seated(rooms, None, None, None, mode="companion")).bet()
        await table.act(None, "place_red", face="+")
        view = await table.act(None, "finish", white=5, black=2, hands=[0, 1, 3])
        assert view.phase == "over"
        sheet = await read(records.sheet(await table.visit(), "en"))
        assert all(player.name in sheet.decode() for player in view.players)


def play_in_this_process():
    def refuse(thread):
        raise AssertionError(f"{thread} was started")

    threading.Thread.start = refuse
    test_a_game_with_live_fingers_and_bots()
    test_a_tutorial_step_and_a_sandbox()
    test_a_companion_game()


def test_none_of_it_needs_a_server_a_database_a_thread_or_scipy():
    barred = ["fastapi", "starlette", "sqlalchemy", "scipy", "polarity.server"]
    script = (
        f"import runpy, sys; sys.modules.update(dict.fromkeys({barred}));"
        f"runpy.run_path({__file__!r})['play_in_this_process']()"
    )
    path = os.pathsep.join([str(Path(__file__).parents[1]), *sys.path])
    run = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stderr) == (0, "")
