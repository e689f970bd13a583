"""`polarity simulate`."""

import io
from pathlib import Path
from typing import Annotated

import typer

from polarity.bots.loading import is_own
from polarity.cli.game_report import print_game
from polarity.cli.options import (
    AsJson,
    Bots,
    MoveSeconds,
    Players,
    Rules,
    Seed,
    SetFile,
    bots_for_seats,
    check_bots,
    disc_set_in,
    rules_to_play,
    seed_or_drawn,
)
from polarity.cli.saving import check_writable, save
from polarity.cli.waiting import prepare_physics, status_line
from polarity.lab.watchdog import MOVE_SECONDS


def simulate(
    players: Players,
    seed: Seed = None,
    bots: Bots = "steady",
    rule: Rules = None,
    out: Annotated[Path | None, typer.Option(metavar="RECORD", help="Save the game.")] = None,
    set_file: SetFile = None,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    as_json: AsJson = False,
) -> None:
    """Play one whole game between bots."""
    from polarity.bots.match import play_match
    from polarity.formats.record import game_of, read_record, write_record
    from polarity.game.model.log import Setup
    from polarity.lab.pools import record_of_match
    from polarity.lab.worker import Worker

    rules = rules_to_play(rule or [], players)
    names = bots_for_seats(bots, players)
    if out:
        check_writable(out, "record")
    with Worker(move_seconds, reads_stdin=True) as worker:
        check_bots(names, worker)
        disc_set = disc_set_in(set_file)
        setup = Setup(players=players, rules=rules, set=disc_set, seed=seed_or_drawn(seed))
        prepare_physics(setup.set)
        if any(map(is_own, names)):  # No status line: it would cut across what the bot prints.
            game = game_of(read_record(io.BytesIO(worker.call(record_of_match, setup, names))))
        else:
            with status_line() as show:
                game = play_match(setup, names, lambda game: show(f"Turn {game.state.turns + 1}"))
    try:
        if out:
            save(out, write_record(game), "record")
    finally:  # The result is worth having, even when the disk is full.
        print_game(game, as_json)
