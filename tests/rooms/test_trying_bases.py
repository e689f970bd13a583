"""A house rule's layout of bases is tried by the workers, so that no other room waits for it."""

import threading
from contextlib import closing
from functools import cache

from support.rooms_alone import Table, hosting, in_a_loop

from polarity.game.referee import bases
from polarity.server.workers import ThreadWorkers


@in_a_loop
async def test_new_and_changed_rules_are_tried_off_the_event_loop(monkeypatch):
    tried_on = {}

    @cache
    def lie_still(disc_set, count):
        tried_on[count] = threading.current_thread()
        return True

    monkeypatch.setattr(bases, "lie_still", lie_still)
    with closing(ThreadWorkers()) as workers:
        async with hosting(workers=workers) as rooms:
            table = await Table.seated(rooms, None, None, None, rules={"bases": 3})
            await table.act(None, "configure", rules={"bases": 4})
    assert tried_on.keys() == {9, 12}
    assert threading.current_thread() not in tried_on.values()
