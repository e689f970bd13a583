"""What bot games come to with a set."""

from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import fmean, stdev
from typing import Any

from polarity.bots.match import play_match
from polarity.game.model.log import GameState, Setup
from polarity.physics.disc_set import DiscSet


def bot_games(
    disc_set: DiscSet, players: int, seeds: Iterable[int], bot: str = "steady"
) -> Iterator[GameState]:
    for seed in seeds:
        yield play_match(Setup(players=players, seed=seed, set=disc_set), [bot] * players)


def summary(games: Iterable[GameState]) -> dict[str, Any]:
    """The share that end by an empty hand, and means for a game."""
    emptied, in_towers, tallest, verdicts = [], [], [], Counter[str]()
    for game in games:
        mat = game.state.scoring_mat
        emptied.append(game.state.ending == "empty_hand")
        in_towers.append(mat.tower_discs.total)
        tallest.append(max((tower.size for tower in mat.scoring_towers), default=0))
        verdicts.update(entry.outcome.verdict for entry in game.log if entry.outcome)
    count = len(emptied)
    return {
        "games": count,
        "empty hand": round(fmean(emptied), 3),
        "discs in towers": round(fmean(in_towers), 1),
        "its standard error": round(stdev(in_towers) / count**0.5, 1),
        "tallest tower": round(fmean(tallest), 1),
        **{verdict: round(verdicts[verdict] / count, 1) for verdict in ("fault", "missed")},
    }
