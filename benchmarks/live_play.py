"""How much faster than real time a live hand runs on late-game boards, and the server's memory.

The hand does all that it does in a room: physics, watching for faults, and encoding each frame.
"""

import json
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from polarity.bots.match import play_match
from polarity.game.actions import Play
from polarity.game.folding import after
from polarity.game.log import Game, Setup
from polarity.server.live_gesture import LiveGesture

LAST_GESTURES = 8
MEGABYTE = 1e6


def late_gestures(players: int, seed: int) -> Iterator[tuple[Game, int, Play]]:
    """The last gestures of a bot game, each with the game before it and the seat that made it."""
    setup = Setup(players=players, seed=seed)
    log = play_match(setup, ["steady"] * players).log
    played = [(i, e.seat, e.action) for i, e in enumerate(log) if isinstance(e.action, Play)]
    for index, seat, action in played[-LAST_GESTURES:]:
        assert seat is not None
        yield after(Game.new(setup), log[:index]), seat, action


def speed_of(game: Game, seat: int, action: Play) -> float:
    """Simulated seconds for each second of one core."""
    aims = list(action.gesture.aims())
    start = time.process_time()
    gesture = LiveGesture(game, seat, action.colour, aims[0])
    gesture.come_in()
    for aim in aims[::2]:
        if not gesture.is_over:
            gesture.step(aim)
    gesture.finish(release=action.release)
    return gesture.seconds / (time.process_time() - start)


def server_memory() -> tuple[float, float]:
    """Of a server after a whole game, and of a Python that has only imported its libraries."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    serve = [sys.executable, "-m", "polarity", "serve", "--no-open", "--port", str(port)]
    serve += ["--db", "sqlite://"]
    script = Path(__file__).parents[1] / "examples/play_over_http.py"
    with subprocess.Popen(serve, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout is not None
            server.stdout.readline()
            subprocess.check_output([sys.executable, script, f"http://127.0.0.1:{port}"])
            ours = psutil.Process(server.pid).memory_info().rss
        finally:
            server.terminate()
    bare = "import fastapi, numba, psutil, scipy.special; print(psutil.Process().memory_info().rss)"
    return ours / MEGABYTE, int(subprocess.check_output([sys.executable, "-c", bare])) / MEGABYTE


def main() -> None:
    gestures = [
        each for players, seed in ((3, 0), (3, 1), (5, 0)) for each in late_gestures(players, seed)
    ]
    speeds = [speed_of(*gesture) for gesture in gestures]
    ours, bare = server_memory()
    figures = {
        "gestures": len(speeds),
        "median discs on the mat": statistics.median(g.state.mat.discs for g, _, _ in gestures),
        "times real time, median": round(statistics.median(speeds)),
        "times real time, slowest": round(min(speeds)),
        "server MB": round(ours),
        "times its bare libraries": round(ours / bare, 1),
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
