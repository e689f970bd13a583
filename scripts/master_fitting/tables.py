"""Playing numbered games into a folder, with the chances that the masters gave themselves."""

import gzip
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from polarity.bots.judgement.forecast import Weights
from polarity.bots.loading import load_bot
from polarity.bots.players.master import Master
from polarity.bots.roster import bot_action, due_bot
from polarity.bots.search import WeighedMove
from polarity.formats.record import write_record
from polarity.formats.saving import replace_file
from polarity.game.acting import act, begin
from polarity.game.model.actions import Join
from polarity.game.model.chance import derive
from polarity.game.model.log import GameState, Setup
from polarity.game.view import View
from polarity.physics.named_sets import NAMED_SETS
from polarity.rules.house_rules import HouseRules

Stated = list[tuple[int, float]]
"""For each move that a master chose: its seat, and the chance of winning that it gave."""


@dataclass(frozen=True)
class Table:
    """The bots move on by one seat with each game. Its name decides the games' seeds."""

    name: str
    games: int
    bots: tuple[str, ...]
    rules: Mapping[str, str | int] = field(default_factory=dict)
    set: str = "thin"
    most_rehearsals: int | None = None


class _NotingMaster(Master):
    def __init__(self, most_rehearsals: int | None, weights: Weights, stated: Stated) -> None:
        super().__init__(most_rehearsals, weights)
        self._stated = stated

    def weigh(self, view: View, seat: int, random: Random) -> list[WeighedMove]:
        moves = super().weigh(view, seat, random)
        self._stated.append((seat, round(moves[0].chance, 4)))
        return moves


def records_of(table: Table, folder: Path, weights: Weights) -> Iterator[Path]:
    """Each game's record. Only those that the folder lacks are played."""
    (folder / table.name).mkdir(parents=True, exist_ok=True)
    for number in range(table.games):
        path = folder / table.name / f"{number:06}.json.gz"
        if not path.exists():
            game, stated = _play(table, number, weights)
            replace_file(path.with_suffix(".chances"), json.dumps(stated).encode())
            replace_file(path, gzip.compress(write_record(game), mtime=0))
        yield path


def stated_in(record: Path) -> Stated:
    stated: Stated = json.loads(record.with_suffix(".chances").read_bytes())
    return stated


def win_share(game: GameState, seat: int) -> float:
    """1 for a sole winner, and 1/2 when two sides share the win."""
    standings = game.result.players
    winners = {game.state.side_of(s) for s, standing in enumerate(standings) if standing.rank == 1}
    return (game.state.side_of(seat) in winners) / len(winners)


def _play(table: Table, number: int, weights: Weights) -> tuple[GameState, Stated]:
    players, seed = len(table.bots), derive(0, table.name, number)
    rules = HouseRules.from_options(table.rules)
    game = begin(Setup(players=players, rules=rules, set=NAMED_SETS[table.set], seed=seed))
    stated: Stated = []
    master = _NotingMaster(table.most_rehearsals, weights, stated)
    names = [table.bots[(seat - number) % players] for seat in range(players)]
    for seat, name in enumerate(names):
        game = act(game, None, Join(name=f"Seat {seat + 1}", bot=name))
    bots = [master if name == "master" else load_bot(name) for name in names]
    while (due := due_bot(game)) is not None:
        game = act(game, due, bot_action(game, due, bots[due]))
    return game, stated
