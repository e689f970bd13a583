"""A tournament's results, from the games in its folder."""

from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from polarity.lab.folder import saved_games
from polarity.lab.plan import VERSION, Plan
from polarity.lab.publishing import data_files
from polarity.lab.ratings import Rating, Side, rate_bots
from polarity.lab.runs import conditions_of_plan, run_of
from polarity.rules.seats import count_sides


def standings(folder: Path, plan: Plan) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The summary, and the files to write."""
    run = run_of(conditions_of_plan(plan), saved_games(folder))
    sides = count_sides(plan.players)
    by_game = run.seats.group_by("game", maintain_order=True).agg("bot", "rank")
    ratings = rate_bots(
        list(map(Side, bots[:sides], ranks[:sides])) for _, bots, ranks in by_game.iter_rows()
    )
    unrated = dict.fromkeys(field.name for field in fields(Rating)) | {"games": 0, "wins": 0.0}
    waiting = sorted(set(plan.bots) - {rating.bot for rating in ratings})
    summary = {
        "format": "polarity-tournament-summary",
        "version": VERSION,
        "seed": plan.seed,
        "games": run.games,
        "players": plan.players,
        "conditions": asdict(run.conditions),
        "ratings": [*map(asdict, ratings), *(unrated | {"bot": bot} for bot in waiting)],
    }
    return summary, data_files(summary, [run])
