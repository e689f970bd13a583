"""`polarity simulate`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from polarity.cli.game_report import print_game
from polarity.cli.options import AsJson, house_rules
from polarity.cli.waiting import note, prepare_physics, status_line
from polarity.formats.errors import FormatError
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
        _check_writable(out)
    if seed is None:
        seed = fresh_seed(TYPEABLE_BITS)
        note(f"Seed: {seed}")
    setup = Setup(players=players, rules=rules, seed=seed)
    prepare_physics(setup.set)
    with status_line() as show:
        game = play_match(setup, names, lambda game: show(f"Turn {game.state.turns + 1}"))
    if out:
        try:
            out.write_bytes(write_record(game))
        except OSError as error:
            cause = f"{error.strerror}; --seed {seed} plays the same game again"
            raise FormatError(f"the record cannot be saved as {str(out)!r}: {cause}") from None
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


def _check_writable(out: Path) -> None:
    """Before the game is played, not after."""
    if out.is_dir():
        cause = "it is a folder"
    elif not out.parent.is_dir():
        cause = "its folder does not exist"
    elif not os.access(out if out.exists() else out.parent, os.W_OK):
        cause = "permission denied"
    else:
        return
    raise FormatError(f"the record cannot be saved as {str(out)!r}: {cause}")
