"""Records, replays and loading go through a log a part at a time."""

import gzip
import io
import json
from functools import cache

import pytest
from support.games import started
from support.rooms import MISS, lean_beside_a_base
from support.rooms_alone import hosting, in_a_loop, read

from polarity.analysis.verify import first_difference
from polarity.formats.record import game_of, read_record, write_record
from polarity.game.acting import act
from polarity.game.model.actions import Play, Resign
from polarity.game.view import view_of
from polarity.rooms.operations import records, replays
from polarity.rooms.saved_log import BATCH
from polarity.rooms.store import MemoryStore

CODE = "BCDFGH"


@cache
def game_of_misses():
    """A lean, then misses that stir it, for more than two batches; then another lean."""

    def lean(game):
        aim = lean_beside_a_base(view_of(game, []).model_dump())
        return act(game, game.state.seat, Play(path=[[60, *aim.values()]]))

    game = lean(started(tremor=0, tries=100))
    for _ in range(2 * BATCH):
        game = act(
            game, game.state.seat, Play(path=[[1, 0, 200, 80, 0, 0], *MISS["path"]], release=False)
        )
    return act(act(lean(game), 0, Resign()), 1, Resign())


class CountingStore(MemoryStore):
    most_at_once = 0

    async def entries(self, code, start, stop):
        self.most_at_once = max(self.most_at_once, stop - start)
        return await super().entries(code, start, stop)


async def store_with(game):
    store = CountingStore()
    await store.create(CODE, game, {})
    return store


@in_a_loop
async def test_nothing_reads_a_whole_log_and_checkpoints_change_no_answer(monkeypatch):
    game, answers = game_of_misses(), []
    store = await store_with(game)
    for every in (10**6, 7):
        monkeypatch.setattr("polarity.analysis.replay.CHECKPOINT_EVERY", every)
        async with hosting(store=store) as rooms:
            saved = await rooms.enter(CODE)
            file = await read(await records.record(saved))
            assert read_record(io.BytesIO(file)).log == game.log
            reopened = await rooms.enter((await records.reopen(rooms, gzip.compress(file))).code)
            assert await read(await records.record(reopened)) == file
            for visit in (saved, reopened):
                downloads = (await replays.replay(visit), await replays.report(visit, 52))
                answers.append([json.loads(await read(each)) for each in downloads])
    assert store.most_at_once == BATCH
    assert all(answer == answers[0] for answer in answers)
    verdicts = [step["event"]["verdict"] for step in answers[0][0]["steps"][1:]]
    assert verdicts == ["leaned", *["missed"] * 2 * BATCH, "leaned", "resigned", "resigned"]


@pytest.mark.parametrize("keeps_paths", [True, False])
@in_a_loop
async def test_a_long_record_gives_up_poses_before_it_gives_up_paths(monkeypatch, keeps_paths):
    game = game_of_misses()
    limit = len(write_record(game)) - 1
    limit = limit if keeps_paths else len(write_record(game, limit)) - 1
    monkeypatch.setattr("polarity.formats.record.LARGEST_RECORD", limit)
    async with hosting(store=await store_with(game)) as rooms:
        file = await read(await records.record(await rooms.enter(CODE)))
        reopened = await rooms.enter((await records.reopen(rooms, file)).code)
        assert await read(await records.record(reopened)) == file == write_record(game, limit)
    record = read_record(io.BytesIO(file))
    assert (record.shortened, game_of(record).result) == (not keeps_paths, game.result)
    misses = [entry for entry in record.log if entry.miss]
    assert [bool(miss.board) for miss in misses] == [False] * (len(misses) - 1) + [keeps_paths]
    if keeps_paths:
        assert first_difference(record.setup, record.log) is None


def test_a_changed_gesture_is_noticed_without_its_poses():
    game = game_of_misses()
    data = json.loads(write_record(game, len(write_record(game)) - 1))
    x, y, _ = game.board[1].stacks[0].centre
    assert "board" not in data["log"][20]
    data["log"][20]["action"]["path"] = [[60, x, y, 6, 0, 0]]
    record = read_record(io.BytesIO(json.dumps(data).encode()))
    assert first_difference(record.setup, record.log).startswith("log[20] (play)")
