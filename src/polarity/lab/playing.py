"""Playing the games that a folder still lacks."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from polarity.formats.errors import FormatError
from polarity.lab import pools
from polarity.lab.folder import save_game, saved_games
from polarity.lab.plan import Plan
from polarity.lab.worker import Worker


def play_missing(
    folder: Path,
    plan: Plan,
    games: int,
    progress: Callable[[int], None],
    worker: Worker,
    jobs: int | None = None,
    ray: str | None = None,
) -> None:
    """In a `claimed` folder. `progress` is told how many are done: at first, and after each."""
    saved = bytearray(games)
    for rows in saved_games(folder):
        if rows[0]["game"] >= games:
            raise FormatError(
                f"{str(folder)!r} was made with other settings (more than {games} games): "
                "ask for at least as many, or use another folder"
            )
        saved[rows[0]["game"]] = True
    done = sum(saved)
    progress(done)
    if done == games:
        return
    missing = (number for number in range(games) if not saved[number])
    if ray:
        from polarity.lab.cluster import on_ray

        worker.close()
        played = on_ray(plan, missing, ray, jobs, worker.move_seconds)
    else:
        jobs = min(jobs or pools.usable_cores(), games - done)
        played = pools.in_processes(plan, missing, jobs, worker)
    with closing(played):
        for rows, record in played:
            save_game(folder, rows, record)
            done += 1
            progress(done)
