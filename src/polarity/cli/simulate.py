"""`polarity simulate`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from polarity.cli.game_report import print_game
from polarity.cli.options import (
    AsJson,
    Bots,
    Players,
    Rules,
    Seed,
    SetFile,
    bot_names,
    disc_set_in,
    house_rules,
    seed_or_drawn,
)
from polarity.cli.saving import check_writable, save
from polarity.cli.waiting import prepare_physics, status_line
from polarity.rules.opening import new_game


def simulate(
    players: Players,
    seed: Seed = None,
    bots: Bots = "steady",
    rule: Rules = None,
    out: Annotated[Path | None, typer.Option(metavar="RECORD", help="Save the game.")] = None,
    set_file: SetFile = None,
    as_json: AsJson = False,
) -> None:
    """Play one whole game between bots."""
    from polarity.bots.match import play_match
    from polarity.formats.record import write_record
    from polarity.game.model.log import Setup

    rules = house_rules(rule or [])
    new_game(players, rules)
    names = bot_names(bots, players)
    if out:
        check_writable(out, "record")
    disc_set = disc_set_in(set_file)
    setup = Setup(players=players, rules=rules, set=disc_set, seed=seed_or_drawn(seed))
    prepare_physics(setup.set)
    with status_line() as show, redirect_stdout(sys.stderr):  # A user's bot may print.
        game = play_match(setup, names, lambda game: show(f"Turn {game.state.turns + 1}"))
    try:
        if out:
            save(out, write_record(game), "record")
    finally:  # The result is worth having, even when the disk is full.
        print_game(game, as_json)
