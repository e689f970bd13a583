"""Ray's failures, from a stand-in that raises Ray's own errors and joins no cluster."""

import os
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from ray import exceptions

from polarity.lab import cluster
from polarity.lab.plan import Plan
from polarity.rules.errors import RuleError

PLAN = Plan(players=3, seed=1, bots=("steady",) * 3)


def refusal(monkeypatch, **failing):
    ray = SimpleNamespace(
        exceptions=exceptions,
        cluster_resources=dict,
        wait=lambda running: (running[:1], running[1:]),
        **{
            name: Mock(side_effect=failing.get(name))
            for name in ("init", "remote", "get", "shutdown")
        },
    )
    monkeypatch.setattr(cluster, "ray", ray)
    with pytest.raises(RuleError) as refused:
        next(cluster.on_ray(PLAN, iter([0]), "somewhere", 1))
    assert "\n" not in str(refused.value)
    return str(refused.value)


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (ConnectionError("timed out"), "there is no Ray cluster at 'somewhere'"),
        (RuntimeError("Version mismatch:\n  Ray: 2.40"), "same versions of Ray and Python"),
        (ValueError("Ray Client requires pip package `ray[client]`."), 'install "ray[client]"'),
        (RuntimeError("no room"), "cannot be joined: no room"),
    ],
)
def test_a_cluster_that_cannot_be_joined(monkeypatch, error, message):
    assert message in refusal(monkeypatch, init=error)


def in_a_task(cause):
    return exceptions.RayTaskError("play_one", "Traceback\n…", cause)


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (exceptions.NodeDiedError("gone"), "a node of the Ray cluster died. The finished games"),
        (exceptions.LocalRayletDiedError(), "a node of the Ray cluster died"),
        (exceptions.OutOfMemoryError("killed"), "ran out of memory"),
        (in_a_task(MemoryError()), "ran out of memory"),
        (in_a_task(ModuleNotFoundError("No module named 'polarity'")), "named 'polarity'"),
        (in_a_task(RuleError("bad_bot", "in game 0, the bot raised")), "in game 0, the bot"),
        (exceptions.WorkerCrashedError(), "keep dying"),
        (ConnectionError("lost"), "failed (ConnectionError: lost)"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_cluster_that_fails_on_the_way(monkeypatch, error, message):
    assert message in refusal(monkeypatch, get=error)


def test_what_ray_prints_stays_out_of_stdout(monkeypatch, capfd):
    def news(*_):
        print("python")
        os.write(1, b"native\n")
        raise exceptions.WorkerCrashedError

    refusal(monkeypatch, get=news)
    os.write(1, b"ours")
    assert capfd.readouterr() == ("ours", "python\nnative\n")
