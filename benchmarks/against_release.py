"""Bot games a core-hour, beside those of an earlier commit, and whether they are the same games.

Each side is a process that plays through the public API. They take turns with each seed, so that
a machine whose speed varies slows both. Times are of the processor.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

RELEASE = "269e8f3"
PROJECT = Path(__file__).parent.parent
WARM_UP_GAMES = 2  # They load the kernels, and the bots learn the set.


def play(bot: str, **setup: Any) -> tuple[float, list[Any]]:
    """The seconds that a game takes, and the board after each action."""
    import polarity

    start, views = time.process_time(), []
    game = polarity.Game(**setup)
    while waiting := game.waiting_for:
        views.append(game.act(waiting[0], game.ask(waiting[0], bot)))
    seconds = time.process_time() - start
    return seconds, [view.model_dump(mode="json")["board"] for view in views]


@contextmanager
def player(source: Path) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(
        [sys.executable, __file__, "--serve"],
        env=os.environ | {"PYTHONPATH": str(source)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        yield process


def ask(process: "subprocess.Popen[str]", game: dict[str, Any]) -> Any:
    assert process.stdin is not None
    assert process.stdout is not None
    print(json.dumps(game), file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def source_of(commit: str, setup: dict[str, Any]) -> Path:
    """Unpacked, with its kernels compiled."""
    folder = PROJECT / "test-results" / "commits" / commit
    folder.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=PROJECT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    # The first release rounds differently in the process that compiles its kernels.
    with player(folder / "src") as compiling:
        ask(compiling, setup | {"seed": 0, "rules": {"discs": 15}})
    return folder / "src"


def compare(old_source: Path, games: int, setup: dict[str, Any]) -> None:
    before = after = same = 0
    with player(old_source) as old, player(PROJECT / "src") as new:
        for seed in range(WARM_UP_GAMES + games):
            (then, was), (now, boards) = (ask(side, setup | {"seed": seed}) for side in (old, new))
            if seed >= WARM_UP_GAMES:
                before, after, same = before + then, after + now, same + (was == boards)
    print(f"games a core-hour: {3600 * games / after:.0f}, against {3600 * games / before:.0f}")
    print(f"times as many: {before / after:.2f}")
    print(f"the same board after every action: {same} of {games} games")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commit", default=RELEASE, help="by default, the first release")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--bot", default="steady")
    parser.add_argument("--set", help="for a commit that has named sets; by default, classic")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        for line in sys.stdin:
            print(json.dumps(play(**json.loads(line))), flush=True)
        return
    setup = {"players": options.players, "bot": options.bot}
    setup |= {"set": options.set} if options.set else {}
    compare(source_of(options.commit, setup), options.games, setup)


if __name__ == "__main__":
    main()
