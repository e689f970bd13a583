"""Playing games on a Ray cluster. Every node needs this package and the bots."""

import atexit
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from itertools import islice
from typing import Any

import ray

from polarity.extras import pip_install
from polarity.lab.plan import Plan
from polarity.lab.pools import Played, Stream, play_one
from polarity.lab.watchdog import MOVE_SECONDS
from polarity.lab.worker import MOST_CRASHES, Worker
from polarity.physics.disc_set import DiscSet
from polarity.physics.warm_up import warm_up
from polarity.rules.errors import BadValueError, RuleError

_LONGEST_DETAIL = 400


def on_ray(
    plan: Plan,
    numbers: Iterator[int],
    address: str,
    jobs: int | None,
    move_seconds: float = MOVE_SECONDS,
) -> Stream:
    """Games as they end. Ray plays again any game whose worker dies."""
    with _stdout_on_stderr():
        _connect(address, jobs)
        yield from _games(plan, numbers, jobs, move_seconds)


def _games(plan: Plan, numbers: Iterator[int], jobs: int | None, move_seconds: float) -> Stream:
    try:
        task = ray.remote(max_retries=MOST_CRASHES)(play_one_on_node)
        running: list[Any] = []
        while True:
            cores = max(1, int(ray.cluster_resources().get("CPU", 1)))
            room = max(0, (jobs or 2 * cores) - len(running))
            running += [task.remote(plan, number, move_seconds) for number in islice(numbers, room)]
            if not running:
                return
            (ended,), running = ray.wait(running)
            yield ray.get(ended)
    except (ray.exceptions.RayError, ConnectionError) as error:
        raise _explained(error) from None
    finally:
        ray.shutdown()


def play_one_on_node(plan: Plan, number: int, move_seconds: float) -> Played:
    return play_one(plan, number, _worker_of_node(plan.set, move_seconds))


@cache
def _worker_of_node(disc_set: DiscSet, move_seconds: float) -> Worker:
    """Kept from game to game, since it takes longer to start than to play one."""
    warm_up(disc_set)  # On a new node, compiling would otherwise count against a bot's time.
    worker = Worker(move_seconds)
    atexit.register(worker.close)
    return worker


@contextmanager
def _stdout_on_stderr() -> Iterator[None]:
    """Ray prints its own news there, from Python and from C++, which would spoil `--json`."""
    kept = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(kept, 1)
        os.close(kept)


def _connect(address: str, jobs: int | None) -> None:
    options: dict[str, Any] = {"log_to_driver": False, "logging_level": "error"}
    if address == "local":
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        options |= {"num_cpus": jobs, "include_dashboard": False, "object_store_memory": 10**8}
    try:
        ray.init(address, **options)
    except Exception as error:  # Ray has no types for these, so only its words tell them apart.
        detail = _one_line(error)
        if "ray[client]" in detail:
            message = f"a ray:// address needs Ray's client: run {pip_install('ray[client]')}"
            raise RuleError("missing_extra", message) from None
        if "version mismatch" in detail.lower():
            cause = "this computer and the cluster need the same versions of Ray and Python"
        elif address == "local":
            cause = "Ray cannot start on this computer"
        elif isinstance(error, ConnectionError | ValueError):
            cause = f"there is no Ray cluster at {address!r}"
        else:
            cause = f"the Ray cluster at {address!r} cannot be joined"
        raise RuleError("no_cluster", f"{cause}: {detail}") from None


def _explained(error: BaseException) -> RuleError:
    errors = ray.exceptions
    if isinstance(error, errors.RayTaskError):
        error = error.cause
    if isinstance(error, RuleError):
        return error
    if isinstance(error, errors.WorkerCrashedError):
        return BadValueError("bad_bot", "the workers keep dying in the same game")
    if isinstance(error, errors.OutOfMemoryError | errors.ObjectStoreFullError | MemoryError):
        cause = "the Ray cluster ran out of memory, so try fewer --jobs"
    elif isinstance(
        error, errors.NodeDiedError | errors.LocalRayletDiedError | errors.ObjectLostError
    ):
        cause = "a node of the Ray cluster died"
    else:
        cause = f"the Ray cluster failed ({type(error).__name__}: {_one_line(error)})"
    return RuleError(
        "cluster_failed",
        f"{cause}. The finished games are saved: the same command goes on from there",
    )


def _one_line(error: BaseException) -> str:
    """The end is kept, since Ray may put a whole traceback before the cause."""
    text = " ".join(str(error).split())
    return text if len(text) <= _LONGEST_DETAIL else "…" + text[-_LONGEST_DETAIL:]
