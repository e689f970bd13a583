"""People come first, and work that nobody needs any more is dropped."""

import asyncio
import json

import pytest
from support.rooms import MISS
from support.rooms_alone import Table, hosting, in_a_loop, let_tasks_run, read

from polarity.rooms.operations import aids, records, replays, reviews
from polarity.rooms.workers import OneThreadWorkers, Urgency
from polarity.rules.errors import RuleError

PEOPLE = (None, None, None)


class HeldWorkers:
    """Jobs of the `held` urgencies wait until `let_go`."""

    def __init__(self, *held):
        self.waiting, self.done = [], []
        self._held, self._free = held, asyncio.Event()
        self.let_go = self._free.set

    async def run(self, urgency, job):
        self.waiting.append(urgency)
        try:
            await (self._free.wait() if urgency in self._held else asyncio.sleep(0))
        finally:
            self.waiting.remove(urgency)
        self.done.append(urgency)
        return job()


@in_a_loop
async def test_one_thread_takes_the_most_urgent_job_first_and_drops_cancelled_ones():
    workers, order = OneThreadWorkers(), []
    jobs = {"a": Urgency.EXTRA, "b": Urgency.UNWATCHED, "c": Urgency.EXTRA, "d": Urgency.EXTRA}
    jobs |= {"e": Urgency.VERDICT, "f": Urgency.FINGERS, "g": Urgency.TABLE}
    tasks = {
        name: asyncio.create_task(workers.run(urgency, lambda name=name: order.append(name)))
        for name, urgency in jobs.items()
    }
    await asyncio.sleep(0)
    tasks["g"].cancel()
    await asyncio.wait(tasks.values())
    assert "".join(order) == "afecdb"


@in_a_loop
async def test_a_verdict_is_urgent_and_aids_records_and_replays_are_not():
    workers = HeldWorkers()
    async with hosting(workers=workers) as rooms:
        table = await (await Table.seated(rooms, *PEOPLE)).start()
        assert workers.done.pop() == Urgency.TABLE  # Learning how the set is handled.
        await table.act((await table.view()).turn.seat, "play", **MISS)
        assert workers.done == [Urgency.VERDICT]
        await aids.leaner_risks(visit := await table.visit())
        for seat in (0, 1):
            await table.act(seat, "resign")
        await records.reopen(rooms, await read(await records.record(visit)))
        await read(await replays.replay(visit))
        await replays.clip(visit, 1)
        assert set(workers.done[1:]) == {Urgency.EXTRA}


@in_a_loop
async def test_a_review_comes_after_all_else_and_is_worked_out_once():
    workers = HeldWorkers()
    async with hosting(workers=workers, most_rehearsals=4) as rooms:
        table = await (await Table.seated(rooms, *PEOPLE)).start()
        view = await table.act((await table.view()).turn.seat, "play", path=[[10, 0, 0, 20, 0, 0]])
        await table.act(view.turn.seat, "resign")
        await read(await replays.replay(visit := await table.visit()))
        workers.done.clear()
        found = await reviews.finding(visit, 1)
        assert set(workers.done) == {max(Urgency)}
        workers.done.clear()
        assert (await reviews.finding(visit, 1), workers.done) == (found, [])


@in_a_loop
async def test_bots_that_nobody_watches_wait_until_someone_does():
    workers = HeldWorkers(Urgency.UNWATCHED)
    async with hosting(workers=workers) as rooms:
        table = await Table.seated(rooms, "novice", "novice", "novice")
        await let_tasks_run()
        assert (workers.waiting, workers.done) == ([Urgency.UNWATCHED], [])
        async with table.socket() as socket:
            await socket.until(lambda message: message.get("view", {}).get("phase") == "bases")
            assert set(workers.done) == {Urgency.TABLE}


@in_a_loop
async def test_a_person_who_plays_without_a_socket_is_watching():
    async with hosting(workers=HeldWorkers(Urgency.UNWATCHED)) as rooms:
        table = await Table.seated(rooms, "novice", "novice", None)
        await let_tasks_run()
        assert [player.has_bet for player in (await table.view()).players] == [True, True, False]


@in_a_loop
async def test_a_bots_move_for_a_position_that_has_passed_is_dropped():
    workers = HeldWorkers(Urgency.TABLE)
    async with hosting(workers=workers) as rooms:
        table = await Table.seated(rooms, None, None, "novice")
        for seat in (0, 1):
            await let_tasks_run()
            await table.act(seat, "bet", colour="white", number=4)
        await let_tasks_run()
        assert workers.waiting == [Urgency.TABLE]
        workers.let_go()
        await table.wait_for(lambda view: view.phase == "bases")
        assert workers.done == [Urgency.TABLE]


@in_a_loop
async def test_closing_the_rooms_leaves_no_work_behind():
    workers = HeldWorkers(Urgency.TABLE)
    async with hosting(workers=workers) as rooms:
        table = await Table.seated(rooms, *PEOPLE)
        rooms.open.sweep(0)
        await Table.seated(rooms, None, None, "novice")
        loading = asyncio.create_task(table.view())
        await let_tasks_run()
        assert workers.waiting == [Urgency.TABLE] * 2
    await let_tasks_run()
    assert (workers.waiting, loading.cancelled()) == ([], True)


@in_a_loop
async def test_overlays_that_wait_skip_the_positions_gone_by():
    workers = HeldWorkers(Urgency.EXTRA)
    async with hosting(workers=workers) as rooms:
        table, asking = await (await Table.seated(rooms, *PEOPLE)).start(), []
        for _ in range(3):
            asking.append(asyncio.create_task(aids.leaner_risks(await table.visit())))
            view = await table.act((await table.view()).turn.seat, "play", **MISS)
        workers.let_go()
        versions = [json.loads(answer.text)["version"] for answer in await asyncio.gather(*asking)]
        assert (versions, workers.done.count(Urgency.EXTRA)) == ([view.version] * 3, 1)


@in_a_loop
async def test_a_hint_for_a_turn_that_has_passed_is_not_worked_out(monkeypatch):
    monkeypatch.setattr(aids, "hint_for", lambda *_: pytest.fail("it was worked out"))
    workers = HeldWorkers(Urgency.EXTRA)
    async with hosting(workers=workers) as rooms:
        table = await (await Table.seated(rooms, *PEOPLE, rules={"tries": 1})).start()
        seat = (await table.view()).turn.seat
        asking = asyncio.create_task(aids.hint(await table.visit(table.tokens[seat])))
        await let_tasks_run()
        await table.act(seat, "play", **MISS)
        workers.let_go()
        with pytest.raises(RuleError) as refusal:
            await asking
        assert refusal.value.code == "not_your_turn"
