"""Options that several commands share."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from polarity.bots.catalogue import BOT_NAMES
from polarity.cli.waiting import note, prepare_physics
from polarity.formats.errors import FormatError
from polarity.formats.rule_options import rule_options
from polarity.game.model.chance import HIGHEST_SEED, fresh_seed
from polarity.physics.disc_set import DiscSet
from polarity.physics.named_sets import NAMED_SETS
from polarity.rules.errors import BadValueError
from polarity.rules.house_rules import DECLARED, HouseRules

TYPEABLE_BITS = 31

Players = Annotated[int, typer.Option(metavar="N", help="2 to 6.")]
Seed = Annotated[
    int | None, typer.Option(metavar="S", min=0, max=HIGHEST_SEED, help="Drawn if left out.")
]
Bots = Annotated[
    str,
    typer.Option(
        metavar="A,B,…",
        help=f"One bot for all the seats, or one for each: {', '.join(BOT_NAMES)} or module:Class.",
    ),
]
_RULES_HELP = "\n\n".join(
    f"{name} ({rule.values_in_words}; by default {rule.default_in_words}"
    f"{'; for the variant only' * rule.variant_only}): {rule.about}"
    for name, rule in DECLARED.items()
)
Rules = Annotated[
    list[str] | None,
    typer.Option(metavar="K=V", help=f"A house rule; may be repeated.\n\n{_RULES_HELP}"),
]
Discs = Annotated[
    int | None, typer.Option(metavar="N", help="The same as --rule discs=N.", show_default=False)
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
SetFile = Annotated[
    str | None,
    typer.Option(
        "--set",
        metavar="SET",
        help=f"A disc set: {', '.join(NAMED_SETS)}, or a file from `polarity calibrate`.",
    ),
]


def disc_set_in(choice: str | None) -> DiscSet:
    """A file comes before a set of the same name."""
    if choice is None:
        return DiscSet()
    path = Path(choice)
    if choice.casefold() in NAMED_SETS and not path.is_file():
        return NAMED_SETS[choice.casefold()]
    if choice.isalnum() and not path.exists():
        raise FormatError(
            f"the set {choice!r} does not exist: give a file, or {' or '.join(NAMED_SETS)}"
        )
    from polarity.formats.set_file import read_set

    disc_set = read_set(path)
    prepare_physics(disc_set)
    require_playable(disc_set)
    return disc_set


def require_playable(disc_set: DiscSet) -> None:
    from polarity.game.referee.bases import check_set

    check_set(disc_set)


def file_or_stdin(argument: str, what: str) -> Path | BinaryIO:
    if argument != "-":
        return Path(argument)
    if sys.stdin is None:
        raise FormatError(f"the {what} cannot be read: stdin is closed")
    return sys.stdin.buffer


def house_rules(settings: Sequence[str], discs: int | None = None) -> HouseRules:
    return HouseRules.from_options(rule_options(settings, discs))


def seed_or_drawn(seed: int | None) -> int:
    if seed is None:
        seed = fresh_seed(TYPEABLE_BITS)
        note(f"Seed: {seed}")
    return seed


def bot_names(bots: str, players: int) -> list[str]:
    from polarity.bots.loading import load_bot

    names = [name.strip() for name in bots.split(",")]
    with redirect_stdout(sys.stderr):
        for name in names:
            load_bot(name)
    if len(names) not in (1, players):
        raise BadValueError(
            "bad_bots", f"--bots names {len(names)} bots for {players} seats: give 1 or {players}"
        )
    return names * (players // len(names))
