"""Games played under the same conditions, read from a playtest or from a folder of records."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import polars as pl

from polarity.formats.errors import FormatError
from polarity.formats.record import game_of, read_record
from polarity.game.model.log import GameState
from polarity.lab.folder import RECORDS, read_plan, saved_games
from polarity.lab.plan import PLAYTEST, Plan
from polarity.lab.rows import COLUMNS, PERSON, Row, rows_of
from polarity.physics.disc_set import DiscSet
from polarity.physics.named_sets import NAMED_SETS
from polarity.rules.house_rules import DECLARED, HouseRules

GAMES_A_CHUNK = 500
RECORD_ENDINGS = (".json", ".json.gz")


@dataclass(frozen=True)
class Conditions:
    players: int
    bots: tuple[str, ...]
    """Sorted, with `PERSON` for each person."""
    rules: HouseRules
    set: DiscSet | None
    """None at a real table."""
    tremor: float | None
    """None unless all have the same, on simulated magnets."""

    def changes_from(self, other: "Conditions") -> dict[str, Any]:
        # Both sets of rules are read at this table's size: a default that follows it is no change.
        mine, theirs = self._flat(self.players), other._flat(self.players)
        changes = {key: value for key, value in mine.items() if value != theirs.get(key)}
        name = next((name for name, named in NAMED_SETS.items() if named == self.set), None)
        if name is None or self.set == other.set:
            return changes
        return {key: changes[key] for key in changes if key not in asdict(DiscSet())} | {
            "set": name
        }

    def _flat(self, players: int) -> dict[str, Any]:
        disc_set = asdict(self.set) if self.set else {"real_table": True}
        bots = self.bots if len(set(self.bots)) > 1 else self.bots[:1]
        rules = {name: self.rules.value(name, players) for name in DECLARED}
        known = {"players": self.players, "bots": bots, **rules, **disc_set}
        return known if self.tremor is None else {**known, "tremor": self.tremor}


@dataclass(frozen=True)
class Run:
    conditions: Conditions
    seats: pl.DataFrame
    """`COLUMNS`, in order of game and seat."""

    @property
    def games(self) -> int:
        return len(self.seats) // self.conditions.players


def read_runs(folder: Path, warn: Callable[[str], None]) -> list[Run]:
    """A folder of records may hold several runs; the largest comes first."""
    if not folder.is_dir():
        raise FormatError(f"{str(folder)!r} is not a folder")
    plan = read_plan(folder)
    if plan and plan.format == PLAYTEST:
        runs = [run_of(conditions_of_plan(plan), saved_games(folder))]
    else:  # A tournament's tables differ from game to game, as those of any records may.
        runs = _runs_of_records(folder / RECORDS if plan else folder, warn)
    if not any(run.games for run in runs):
        raise FormatError(f"{str(folder)!r} holds no finished game")
    return sorted(runs, key=lambda run: -run.games)


def conditions_of_plan(plan: Plan) -> Conditions:
    return Conditions(plan.players, tuple(sorted(plan.bots)), plan.rules, plan.set, plan.tremor)


def run_of(conditions: Conditions, games: Iterable[list[Row]]) -> Run:
    games = iter(games)
    chunks = [pl.DataFrame(schema=COLUMNS)]
    while chunk := [row for rows in islice(games, GAMES_A_CHUNK) for row in rows]:
        chunks.append(pl.DataFrame(chunk, schema=COLUMNS))
    return Run(conditions, pl.concat(chunks).unique(["game", "seat"]).sort("game", "seat"))


def _runs_of_records(folder: Path, warn: Callable[[str], None]) -> list[Run]:
    found: dict[Conditions, list[list[Row]]] = {}
    seen: dict[tuple[int, int, tuple[str, ...]], Path] = {}
    for path in sorted(folder.rglob("*")):
        is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if is_hidden or not path.is_file() or not path.name.lower().endswith(RECORD_ENDINGS):
            continue
        try:
            game = game_of(read_record(path))
        except FormatError as error:
            warn(f"Left out {str(path)!r}: {error}")
            continue
        first = seen.setdefault((game.setup.seed, game.version, game.names), path)
        if game.phase != "over":
            warn(f"Left out {str(path)!r}: the game is not over")
        elif first != path:
            warn(f"Left out {str(path)!r}: it is the same game as {str(first)!r}")
        else:
            games = found.setdefault(_conditions_of(game), [])
            games.append(rows_of(game, len(games)))
    return [run_of(conditions, games) for conditions, games in found.items()]


def _conditions_of(game: GameState) -> Conditions:
    tremors = {player.tremor for player in game.players}
    return Conditions(
        players=game.state.players,
        bots=tuple(sorted(player.bot or PERSON for player in game.players)),
        rules=HouseRules.from_options(game.state.rules.departures(game.state.players)),
        set=None if game.is_companion else game.setup.set,
        tremor=None if game.is_companion or len(tremors) > 1 else min(tremors),
    )
