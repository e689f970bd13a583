"""What a playtest costs: games an hour, two cores against one, memory, and an expert's move."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil
from late_games import bot_game, moments_of
from serving import MEGABYTE

from polarity.bots.roster import bot_action, make_bot
from polarity.cli.waiting import prepare_physics
from polarity.physics.disc_set import DiscSet


def playtest(games: int, jobs: int, *options: str) -> tuple[float, float]:
    """Seconds from start to report, and the peak megabytes of the largest process."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "polarity", "playtest", "--players", "3", "--seed", "1"]
        command += ["--games", str(games), "--jobs", str(jobs), "--out", folder, *options]
        start, peak = time.perf_counter(), 0
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, *(p.memory_info().rss for p in (process, *process.children())))
            time.sleep(0.1)
        assert process.returncode == 0
        return time.perf_counter() - start, peak / MEGABYTE


def seconds_a_move(level: str) -> float:
    seconds = []
    for moment in moments_of(bot_game(3, 0))[::2]:
        start = time.process_time()
        bot_action(moment.game, moment.seat, make_bot(level))
        seconds.append(time.process_time() - start)
    return statistics.fmean(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    prepare_physics(DiscSet())
    (one, many_mb), (two, _) = playtest(games, 1), playtest(games, 2)
    print(
        f"steady bots: {3600 * games / one:.0f} games a core-hour; two cores, {one / two:.2f} times"
    )
    few_mb = playtest(games // 10, 1)[1]
    print(f"ten times the games: {many_mb / few_mb:.2f} times the memory, {many_mb:.0f} MB")
    steady, expert = seconds_a_move("steady"), seconds_a_move("expert")
    print(f"an expert's move: {expert:.2f} s, {expert / steady:.0f} times a steady bot's")


if __name__ == "__main__":
    main()
