import asyncio
import threading
from contextlib import closing

from support.rooms_alone import in_a_loop, let_tasks_run

from polarity.rooms.workers import Urgency
from polarity.server import workers as threads


def start(workers, urgency, job):
    return asyncio.create_task(workers.run(urgency, job))


@in_a_loop
async def test_urgent_work_goes_past_a_long_job_and_the_rest_keeps_its_order():
    order, gate = [], threading.Event()
    with closing(threads.ThreadWorkers()) as workers:
        abandoned = start(workers, Urgency.EXTRA, gate.wait)
        await let_tasks_run()
        waiting = [
            start(workers, urgency, lambda name=name: order.append(name))
            for name, urgency in [
                ("unwatched", Urgency.UNWATCHED),
                ("dropped", Urgency.EXTRA),
                ("aid", Urgency.EXTRA),
            ]
        ]
        await let_tasks_run()
        abandoned.cancel()
        waiting[1].cancel()
        try:
            for urgency in (Urgency.TABLE, Urgency.VERDICT, Urgency.FINGERS):
                await workers.run(urgency, lambda urgency=urgency: order.append(urgency.name))
        finally:
            gate.set()
        await asyncio.wait(waiting)
    assert order == ["TABLE", "VERDICT", "FINGERS", "aid", "unwatched"]


@in_a_loop
async def test_other_work_holds_back_while_a_verdict_is_worked_out(monkeypatch):
    monkeypatch.setattr(threads, "GIVE_WAY", 3600)
    order, gate = [], threading.Event()
    with closing(threads.ThreadWorkers()) as workers:
        tasks = [
            start(workers, Urgency.VERDICT, lambda: gate.wait() and order.append("verdict")),
            start(workers, Urgency.EXTRA, lambda: order.append("aid")),
            start(workers, Urgency.TABLE, lambda: order.append("bot")),
        ]
        await asyncio.wait(tasks, timeout=0.05)
        gate.set()
        await asyncio.wait(tasks)
    assert order == ["verdict", "bot", "aid"]


@in_a_loop
async def test_it_does_not_hold_back_for_ever(monkeypatch):
    monkeypatch.setattr(threads, "GIVE_WAY", 0.01)
    gate = threading.Event()
    with closing(threads.ThreadWorkers()) as workers:
        verdict = start(workers, Urgency.VERDICT, lambda: gate.wait(60))
        await let_tasks_run()
        await workers.run(Urgency.UNWATCHED, gate.set)
        assert await verdict
