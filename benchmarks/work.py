"""How near ordinary play comes to the limit on the physics' work."""

import argparse
import time
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from pathlib import Path
from unittest.mock import patch

from polarity.analysis.aids import lean_spots_of
from polarity.analysis.recorded_try import recorded_try_of
from polarity.bots.match import play_match
from polarity.formats.set_file import read_set
from polarity.game.fold.entries import fold
from polarity.game.model.actions import Play
from polarity.game.model.log import GameState, Setup
from polarity.physics.budget import MOST_WORK, Budget
from polarity.physics.disc_set import DiscSet
from polarity.physics.gesture import MOST_TICKS, Gesture, Stroke
from polarity.physics.warm_up import warm_up

TABLES = ((3, "steady"), (5, "novice"), (2, "steady"), (3, "novice"), (5, "steady"), (3, "expert"))


def most_work(job: Callable[[], object]) -> int:
    """The most that any one budget is charged during `job`."""
    most, spend = 0, Budget.spend

    def note(budget: Budget, work: int) -> None:
        nonlocal most
        most = max(most, budget.spent + work)
        spend(budget, work)

    with patch.object(Budget, "spend", note):
        job()
    return most


def dawdle(moment: GameState) -> None:
    """The lean that led to this moment, by someone who hesitates for as long as a gesture may last.

    The disc goes up and down over its place all the while, which keeps its neighbours swaying.
    """
    recorded = recorded_try_of(moment)
    assert recorded is not None
    assert isinstance(recorded.action, Play)
    path = recorded.action.gesture.path
    up_and_down = (Stroke(25, path[0].aim), Stroke(25, path[1].aim))
    times = (MOST_TICKS - sum(stroke.ticks for stroke in path)) // 50
    slow = Gesture((*path[:2], *up_and_down * times, *path[2:]), release=True)
    action = Play.of(slow, recorded.colour)
    recorded.model_copy(update={"action": action}).run(moment.setup.set)


def measure(setup: Setup, bot: str) -> dict[str, int]:
    games: list[GameState] = []
    tries = most_work(lambda: games.append(play_match(setup, [bot] * setup.players)))
    moments = list(accumulate(games[0].log, fold, initial=GameState.new(games[0].setup)))
    to_lean = [each for each in moments if each.phase == "playing" and each.state.duty == "lean"]
    leaned = [
        each
        for each in moments
        if each.last and each.last.entry.outcome and each.last.entry.outcome.verdict == "leaned"
    ]
    return {
        "a try or rehearsal": tries,
        "where a disc would lean": most_work(partial(lean_spots_of, to_lean[-1])),
        "two minutes of hesitation": max(most_work(partial(dawdle, each)) for each in leaned[-4:]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--set", type=Path)
    options = parser.parse_args()
    disc_set = read_set(options.set) if options.set else DiscSet()
    warm_up(disc_set)
    games, start = [], time.process_time()
    for seed in range(options.games):
        players, bot = TABLES[seed % len(TABLES)]
        games.append(measure(Setup(players=players, seed=seed, set=disc_set), bot))
    for name in games[0]:
        most = max(game[name] for game in games)
        print(f"{name}: at most {most:,} units; the limit is {MOST_WORK / most:.1f} times that")
    print(f"{len(games)} games, in {time.process_time() - start:.0f} s of a processor")


if __name__ == "__main__":
    main()
