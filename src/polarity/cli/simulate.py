"""`polarity simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from polarity.cli.game_report import print_game
from polarity.cli.options import AsJson, SetFile, disc_set_in, house_rules
from polarity.cli.saving import check_writable, save
from polarity.cli.waiting import note, prepare_physics, status_line
from polarity.game.chance import HIGHEST_SEED, fresh_seed
from polarity.rules.errors import RuleError
from polarity.rules.opening import new_game

TYPEABLE_BITS = 31


def simulate(
    players: Annotated[int, typer.Option(metavar="N", help="2 to 6.")],
    seed: Annotated[
        int | None, typer.Option(metavar="S", min=0, max=HIGHEST_SEED, help="Drawn if left out.")
    ] = None,
    bots: Annotated[
        str, typer.Option(metavar="A,B,…", help="One bot for all the seats, or one for each.")
    ] = "steady",
    rule: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="A house rule; may be repeated.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="RECORD", help="Save the game.")] = None,
    set_file: SetFile = None,
    as_json: AsJson = False,
) -> None:
    """Play one whole game between bots."""
    from polarity.bots.match import play_match
    from polarity.formats.record import write_record
    from polarity.game.log import Setup

    rules = house_rules(rule or [])
    new_game(players, rules)
    names = _bot_names(bots, players)
    if out:
        check_writable(out, "record")
    disc_set = disc_set_in(set_file)
    if seed is None:
        seed = fresh_seed(TYPEABLE_BITS)
        note(f"Seed: {seed}")
    setup = Setup(players=players, rules=rules, set=disc_set, seed=seed)
    prepare_physics(setup.set)
    with status_line() as show:
        game = play_match(setup, names, lambda game: show(f"Turn {game.state.turns + 1}"))
    if out:
        save(out, write_record(game), "record")
    print_game(game, as_json)


def _bot_names(bots: str, players: int) -> list[str]:
    from polarity.bots.roster import require_bot

    names = [name.strip() for name in bots.split(",")]
    for name in names:
        require_bot(name)
    if len(names) not in (1, players):
        raise RuleError(
            "bad_bots", f"--bots names {len(names)} bots for {players} seats: give 1 or {players}"
        )
    return names * (players // len(names))
