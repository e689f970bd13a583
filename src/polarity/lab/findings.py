"""All that is measured of one run. A figure that its games cannot give is None."""

from dataclasses import dataclass
from typing import get_args

import numpy as np
import polars as pl
from scipy import stats

from polarity.lab import betting
from polarity.lab.intervals import Figure, mean, rate, share_of_sums
from polarity.lab.runs import Conditions, Run
from polarity.lab.sample_size import FEWEST_EXPECTED_WINS
from polarity.rules.bets import Bet
from polarity.rules.pieces import COLOURS
from polarity.rules.scoring import Scoring, scoring_of
from polarity.rules.seats import count_sides, is_variant
from polarity.rules.state import Ending

Figures = dict[str, Figure | None]

FEWEST_GAMES_FOR_BETTING = 10
TURN_BANDS = (0, 30, 35, 40, 45, 50, 60, 80)
TOWER_BANDS = (0, 2, 4, 6, 8, 12, 16, 24)


@dataclass(frozen=True)
class Findings:
    games: int
    players: int
    conditions: Conditions
    headlines: Figures
    wins_by_position: Figures
    positions_p_value: float | None
    """The chance of win rates at least this unequal, if no position were favoured."""
    first_player_wins_by_colour: Figures
    wins_by_bet: Figures
    wins_by_number: Figures
    wins_by_backing: Figures
    betting: betting.BettingGame | None
    wins_by_bot: Figures
    """For each seat that the bot holds."""
    endings: Figures
    turns: Figures
    largest_tower: Figures


def find(run: Run) -> Findings:
    players = run.conditions.players
    scoring = scoring_of(players, run.conditions.rules)
    # The base game's findings have the same keys as the variant's, with no figures.
    offered = scoring if scoring.bets else scoring_of(3)
    sides = run.seats.filter(pl.col("seat") < count_sides(players))  # Team-mates win together.
    games = sides.filter(seat=0)
    first = sides.filter(position=0)
    positions = range(count_sides(players))
    bettors = sides.drop_nulls("bet_colour")
    can_solve = is_variant(players) and run.games >= FEWEST_GAMES_FOR_BETTING
    solved = betting.solve(sides, players, scoring) if can_solve else None
    by_bot = run.seats.group_by("bot", "game").agg(pl.col("win").mean()).sort("bot", "game")
    return Findings(
        games=run.games,
        players=players,
        conditions=run.conditions,
        headlines=_headlines(sides, games, solved, offered),
        wins_by_position={str(p + 1): rate(sides.filter(position=p)["win"]) for p in positions},
        positions_p_value=_p_value([sum(sides.filter(position=p)["win"]) for p in positions]),
        first_player_wins_by_colour={c: rate(first.filter(first_colour=c)["win"]) for c in COLOURS},
        wins_by_bet={
            betting.name_of(bet): rate(_who_bet(bettors, bet)["win"]) for bet in offered.bets
        },
        wins_by_number={
            str(n): rate(bettors.filter(bet_number=n)["win"]) for n in offered.bet_numbers
        },
        wins_by_backing=_by_backing(bettors),
        betting=solved,
        wins_by_bot={bot: rate(by_bot.filter(bot=bot)["win"]) for bot in run.conditions.bots},
        endings={end: rate(games["end"].drop_nulls() == end) for end in get_args(Ending)},
        turns=_bands(games["turns"], TURN_BANDS),
        largest_tower=_bands(games["largest_tower"], TOWER_BANDS),
    )


def _headlines(
    sides: pl.DataFrame, games: pl.DataFrame, solved: betting.BettingGame | None, scoring: Scoring
) -> Figures:
    eliminations = sides.group_by("game").agg(pl.col("eliminated").any())["eliminated"]
    return {
        "first_player_wins": rate(sides.filter(position=0)["win"]),
        "going_out_wins": rate(sides.filter("went_out")["win"]),
        "six_wins": rate(sides.filter(bet_number=max(scoring.bet_numbers))["win"]),
        "under_six_at_equilibrium": solved.equilibrium_under_six if solved else None,
        "spread_from_bets": _spread_from_bets(sides, scoring),
        "elimination": rate(eliminations),
        "leans": share_of_sums(games["leans"], games["turns"]),
        "turns": mean(games["turns"]),
        "tower_discs": mean(games["white"] + games["black"]),
        "gap": mean((games["white"] - games["black"]).abs()),
        "largest_tower": mean(games["largest_tower"]),
    }


def _who_bet(bettors: pl.DataFrame, bet: Bet) -> pl.DataFrame:
    return bettors.filter(bet_colour=bet.colour, bet_number=bet.number)


def _by_backing(bettors: pl.DataFrame) -> Figures:
    backed = pl.col("bet_colour")
    lead = (pl.col("white") - pl.col("black")) * pl.when(backed == "white").then(1).otherwise(-1)
    cases = {
        "first_colour": backed == pl.col("first_colour"),
        "second_colour": backed != pl.col("first_colour"),
        "larger": lead > 0,
        "smaller": lead < 0,
    }
    return {name: rate(bettors.filter(case)["win"]) for name, case in cases.items()}


def _spread_from_bets(sides: pl.DataFrame, scoring: Scoring) -> Figure | None:
    """Of the variance between a game's scores, the part from the bets and not from the hands."""
    hand = -scoring.hand_cost * pl.col("hand")
    parts = (
        sides.drop_nulls(["bet_colour", "score"])
        .group_by("game", maintain_order=True)
        .agg(bets=(pl.col("score") - hand).var(ddof=0), hands=hand.var(ddof=0))
    )
    return share_of_sums(parts["bets"], parts["bets"] + parts["hands"])


def _p_value(wins: list[float]) -> float | None:
    is_enough = sum(wins) >= FEWEST_EXPECTED_WINS * len(wins)
    return float(stats.chisquare(wins).pvalue) if is_enough else None


def _bands(values: pl.Series, starts: tuple[int, ...]) -> Figures:
    band = np.searchsorted(starts, values.drop_nulls().to_numpy(), side="right") - 1
    ends = [f"–{start - 1}" for start in starts[1:]] + ["+"]
    return {f"{starts[b]}{ends[b]}": rate(band == b) for b in range(len(starts))}
