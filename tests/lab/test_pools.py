from contextlib import nullcontext
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from polarity.lab import pools


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 128)])
def test_windows_is_asked_for_no_more_workers_than_it_allows(monkeypatch, platform, workers):
    class Waiting(Exception):
        pass

    class Idle:
        move_seconds, begin = 0, Mock()

    wait = Mock(side_effect=Waiting)
    monkeypatch.setattr(pools, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(pools, "Worker", lambda _: nullcontext(Idle()))
    monkeypatch.setattr(pools, "wait_for_any", wait)
    with pytest.raises(Waiting):
        next(pools.in_processes(None, iter(range(200)), 128, Idle()))
    assert len(wait.call_args.args[0]) == workers
