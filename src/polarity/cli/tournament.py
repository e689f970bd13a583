"""`polarity tournament`."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Any

import typer

from polarity.cli import many_games, options
from polarity.cli.many_games import Run, played
from polarity.cli.output import print_json, print_line, print_table, warn
from polarity.lab.plan import MOST_BOTS, TOURNAMENT
from polarity.lab.watchdog import MOVE_SECONDS
from polarity.rules.errors import BadValueError

HEADINGS = ("Bot", "Rating", "95% interval", "Games", "Wins", "Win rate")


def tournament(
    players: options.Players,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,…",
            help=f"Any number of these: {options.BOT_CHOICES}. A repeated one gets more seats.",
        ),
    ],
    games: many_games.Games,
    out: many_games.Folder,
    seed: options.Seed = None,
    rule: options.Rules = None,
    set_file: options.SetFile = None,
    tremor: options.Tremor = 1.0,
    move_seconds: options.MoveSeconds = MOVE_SECONDS,
    jobs: many_games.Jobs = None,
    ray: many_games.Ray = None,
    as_json: options.AsJson = False,
) -> None:
    """Play any number of bots against each other, and rate them."""
    rules = options.rules_to_play(rule or [], players)
    names = sorted(options.bot_names(bots))  # In another order, it is the same tournament.
    if len(names) > MOST_BOTS:
        raise BadValueError("bad_bots", f"--bots names {len(names)} bots: the most is {MOST_BOTS}")
    run = Run(out, games, players, rules, seed, set_file, tremor, move_seconds, jobs, ray)
    with played(run, TOURNAMENT, names) as plan:
        from polarity.lab.publishing import write
        from polarity.lab.standings import standings

        summary, files = standings(out, plan)
        if len(set(names)) == 1:
            warn("there is only one bot, so its rating compares it with nothing")
        try:
            write(files, out)
        finally:  # The ratings are worth having, even when the disk is full.
            if as_json:
                print_json(summary)
            else:
                _print_ratings(summary)


def _print_ratings(summary: dict[str, Any]) -> None:
    games = summary["games"]
    print_line(f"{games} game{'s' * (games > 1)} of {summary['players']} players")
    print_table(HEADINGS, map(_cells, summary["ratings"]), left=("Bot",))
    for line in _leads(summary["ratings"]):
        print_line(line)


def _cells(row: dict[str, Any]) -> tuple[str, ...]:
    if not row["games"]:
        return (row["bot"], "none", "", "0", "", "")
    rate = row["win_rate"]
    return (
        row["bot"],
        f"{round(row['rating']):+}",
        _span(row),
        str(row["games"]),
        f"{row['wins']:.1f}".removesuffix(".0"),
        f"{rate['value']:.0%} ({100 * rate['low']:.0f} to {100 * rate['high']:.0f})",
    )


def _leads(ratings: list[dict[str, Any]]) -> Iterator[str]:
    for row, below in pairwise(ratings):
        if lead := row["lead"]:
            points = f"{round(lead['value'])} points ({_span(lead)})"
            if lead["low"] > 0:
                yield f"{row['bot']} is clearly ahead of {below['bot']}, by {points}."
            else:
                yield f"{row['bot']} is not clearly ahead of {below['bot']}: {points}."


def _span(figure: dict[str, Any]) -> str:
    return f"{round(figure['low']):+} to {round(figure['high']):+}"
