"""How much faster than real time live play runs on late-game boards, and the server's memory.

It does all that it does in a room: physics, watching for faults, and encoding each frame.
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

from late_games import Moment, late_moments
from serving import MEGABYTE, serving

from polarity.rooms.live_gesture import LiveGesture


def speed_of(moment: Moment) -> float:
    """Simulated seconds for each second of one core."""
    action = moment.action
    aims = list(action.gesture.aims())
    start = time.process_time()
    gesture = LiveGesture(moment.game, moment.seat, action.colour, aims[0])
    for aim in aims[::2]:
        if not gesture.is_over:
            gesture.step(aim)
    gesture.finish(release=action.release)
    return gesture.seconds / (time.process_time() - start)


def server_memory() -> tuple[float, float]:
    """Of a server after a whole game, and of a Python that has only imported its libraries."""
    script = Path(__file__).parents[1] / "examples/play_over_http.py"
    with serving("sqlite://") as (port, server):
        subprocess.check_output([sys.executable, script, f"http://127.0.0.1:{port}"])
        ours = server.memory_info().rss
    bare = "import fastapi, numba, psutil, scipy.special; print(psutil.Process().memory_info().rss)"
    return ours / MEGABYTE, int(subprocess.check_output([sys.executable, "-c", bare])) / MEGABYTE


def main() -> None:
    moments = late_moments()
    speed_of(moments[0])  # Loads the kernels.
    speeds = [speed_of(moment) for moment in moments]
    ours, bare = server_memory()
    figures = {
        "gestures": len(speeds),
        "median discs on the mat": statistics.median(m.game.state.mat.discs for m in moments),
        "times real time, median": round(statistics.median(speeds)),
        "times real time, slowest": round(min(speeds)),
        "server MB": round(ours),
        "times its bare libraries": round(ours / bare, 1),
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
