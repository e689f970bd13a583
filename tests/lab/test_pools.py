from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from polarity.lab import pools


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 128)])
def test_windows_is_asked_for_no_more_workers_than_it_allows(monkeypatch, platform, workers):
    executor = Mock(return_value=Mock(_processes={}))
    monkeypatch.setattr(pools, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(pools, "ProcessPoolExecutor", executor)
    assert list(pools.in_processes(None, iter([]), 128)) == []
    assert executor.call_args.args[0] == workers
