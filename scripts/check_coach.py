"""Checks the coach against play-outs: does its better move win more often than the one it blamed?

Bots play games, and the coach reviews them. From each turn that it calls a bad choice, the same
bots play on to the end after either move, with fresh tremors. None of them is the master, which
the coach is built on. The same command goes on where it was stopped.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import TypedDict

import numpy as np
from master_fitting.tables import Table, records_of, win_share

from polarity.analysis.replay import Timeline
from polarity.bots.candidate import Move
from polarity.bots.judgement.forecast import fitted_weights
from polarity.bots.roster import bot_action, due_bot
from polarity.coach.examination import coachs_move, examine
from polarity.coach.retry import replace_seed
from polarity.coach.survey import Survey, Suspect
from polarity.formats.record import game_of, read_record
from polarity.formats.saving import replace_file
from polarity.game.acting import act
from polarity.game.model.chance import derive
from polarity.game.model.log import GameState
from polarity.lab import intervals
from polarity.lab.intervals import Figure
from polarity.physics.named_sets import NAMED_SETS
from polarity.rules.editions import EDITIONS, SCREEN_EDITION, changes_of


class Trial(TypedDict):
    """One blamed choice. The lists hold the seat's share of the win in each play-out."""

    promised: float
    blamed: list[float]
    better: list[float]


def suspects_in(game: GameState) -> list[Suspect]:
    timeline = Timeline(game.setup)
    timeline.add(game.log)
    survey = Survey(game, timeline.versions)
    survey.add(game.log)
    return list(survey.suspects.values())


def play_out(suspect: Suspect, move: Move, number: int) -> float:
    """Both moves get the same seed for the same `number`, and the coach has used none of them."""
    seed = derive(suspect.before.setup.seed, "play-out", suspect.step, number)
    game = act(replace_seed(suspect.before, seed), suspect.seat, move)
    while (due := due_bot(game)) is not None:
        game = act(game, due, bot_action(game, due))
    return win_share(game, suspect.seat)


def trial_of(suspect: Suspect, playouts: int) -> Trial | None:
    """None unless the coach blames the choice."""
    move = coachs_move(suspect)
    turn = examine(suspect, move).turn
    if turn is None or turn.cause != "choice" or turn.better is None:
        return None
    return Trial(
        promised=turn.better.chance - turn.usual,
        blamed=[play_out(suspect, suspect.move, number) for number in range(playouts)],
        better=[play_out(suspect, move, number) for number in range(playouts)],
    )


def trials_in(record: Path, playouts: int) -> Iterator[Trial]:
    """Each is kept beside the record as soon as it is done."""
    for suspect in suspects_in(game_of(read_record(record))):
        path = record.with_suffix(f".step-{suspect.step}-by-{playouts}")
        if not path.exists():
            replace_file(path, json.dumps(trial_of(suspect, playouts)).encode())
        if trial := json.loads(path.read_bytes()):
            yield trial


def gain_of(games: Sequence[Sequence[Trial]]) -> Figure | None:
    """How much more often the better move won. The sample is the games, not their turns."""
    gains = [[fmean(t["better"]) - fmean(t["blamed"]) for t in trials] for trials in games]
    # A share lies between 0 and 1, and a gain between −1 and 1.
    halves = [sum((1 + gain) / 2 for gain in each) for each in gains]
    share = intervals.share_of_sums(halves, np.array([len(each) for each in gains]))
    if share is None:
        return None
    return Figure(2 * share.value - 1, 2 * share.low - 1, 2 * share.high - 1, share.n)


def summary_of(games: Sequence[Sequence[Trial]]) -> str:
    trials = [trial for each in games for trial in each]
    count = f"{len(games)} games, {len(trials)} blamed choices"
    if sum(map(bool, games)) < 2 or (gain := gain_of(games)) is None:
        return f"{count}: too few for an interval"
    return (
        f"{count}: the better move won {fmean(fmean(t['better']) for t in trials):.1%},"
        f" the blamed one {fmean(fmean(t['blamed']) for t in trials):.1%};"
        f" gain {gain.value:+.1%} ({gain.low:+.1%} to {gain.high:+.1%}),"
        f" where the coach promised {fmean(t['promised'] for t in trials):+.1%}"
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("playtests/coach"))
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--playouts", type=int, default=4, help="after each of the two moves")
    parser.add_argument("--bots", default="steady,steady,steady", help="a level for each seat")
    parser.add_argument("--set", choices=NAMED_SETS, default="thin")
    parser.add_argument("--preset", choices=EDITIONS, default=SCREEN_EDITION)
    parser.add_argument("--discs", type=int, default=52)
    options = parser.parse_args(arguments)
    bots = tuple(options.bots.split(","))
    if "master" in bots:
        parser.error("the coach is built on the master, so other bots must check it")
    if options.playouts < 1:
        parser.error("it takes at least one play-out")
    name = "-".join([*bots, options.preset, options.set, str(options.discs)])
    rules = changes_of(options.preset, len(bots)) | {"discs": options.discs}
    table = Table(name, options.games, bots, rules, options.set)
    games: list[list[Trial]] = []
    for record in records_of(table, options.folder, fitted_weights()):
        games.append(list(trials_in(record, options.playouts)))
        print(summary_of(games), flush=True)


if __name__ == "__main__":
    main()
