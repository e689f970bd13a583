"""Options that several commands share."""

import math
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO

import typer

from polarity.bots.catalogue import BOT_NAMES
from polarity.bots.loading import check_name, is_own
from polarity.cli.waiting import note, prepare_physics
from polarity.formats.errors import FormatError
from polarity.formats.rule_options import rule_options
from polarity.game.model.chance import HIGHEST_SEED, fresh_seed
from polarity.game.model.values import MOST_TREMOR
from polarity.lab.watchdog import MOST_MOVE_SECONDS
from polarity.physics.disc_set import DiscSet
from polarity.physics.named_sets import NAMED_SETS
from polarity.rules.editions import ABOUT_PRESET, EDITIONS, rules_chosen
from polarity.rules.errors import BadValueError
from polarity.rules.house_rules import DECLARED, PRESET, HouseRules
from polarity.rules.opening import new_game

if TYPE_CHECKING:
    from polarity.lab.worker import Worker

TYPEABLE_BITS = 31
BOT_CHOICES = f"{', '.join(BOT_NAMES)}, file.py:Class or module:Class"


def _not_nan(value: float) -> float:
    if math.isnan(value):
        raise typer.BadParameter("nan is not a number.")
    return value


Players = Annotated[int, typer.Option(metavar="N", help="2 to 6.")]
Seed = Annotated[
    int | None, typer.Option(metavar="S", min=0, max=HIGHEST_SEED, help="Drawn if left out.")
]
Bots = Annotated[
    str,
    typer.Option(metavar="A,B,…", help=f"One for all the seats, or one for each: {BOT_CHOICES}."),
]
Tremor = Annotated[
    float,
    typer.Option(
        metavar="T", min=0, max=MOST_TREMOR, callback=_not_nan, help="How much bots' fingers shake."
    ),
]
MoveSeconds = Annotated[
    float,
    typer.Option(
        metavar="SECONDS",
        min=0,
        max=MOST_MOVE_SECONDS,
        callback=_not_nan,
        help="Stop if your own bot takes longer to load or to move; 0 for no limit.",
    ),
]
_PRESET_HELP = f"{PRESET} ({' or '.join(EDITIONS)}; by default original): {ABOUT_PRESET}"
_RULES_HELP = "\n\n".join(
    f"{name} ({rule.values_in_words}; by default {rule.default_in_words}"
    f"{'; for the variant only' * rule.variant_only}): {rule.about}"
    for name, rule in DECLARED.items()
)
Rules = Annotated[
    list[str] | None,
    typer.Option(
        metavar="K=V", help=f"A house rule; may be repeated.\n\n{_PRESET_HELP}\n\n{_RULES_HELP}"
    ),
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


def house_rules(settings: Sequence[str], players: int, discs: int | None = None) -> HouseRules:
    return rules_chosen(rule_options(settings, discs), players)


def rules_to_play(settings: Sequence[str], players: int) -> HouseRules:
    """A table that cannot be dealt is refused now, before any slow work."""
    rules = house_rules(settings, players)
    new_game(players, rules)
    return rules


def seed_or_drawn(seed: int | None) -> int:
    if seed is None:
        seed = fresh_seed(TYPEABLE_BITS)
        note(f"Seed: {seed}")
    return seed


def bot_names(bots: str) -> list[str]:
    names = [name.strip() for name in bots.split(",")]
    for name in names:
        check_name(name)
    return names


def bots_for_seats(bots: str, players: int) -> list[str]:
    names = bot_names(bots)
    if len(names) not in (1, players):
        raise BadValueError(
            "bad_bots", f"--bots names {len(names)} bots for {players} seats: give 1 or {players}"
        )
    return names * (players // len(names))


def check_bots(names: Sequence[str], worker: "Worker") -> dict[str, str]:
    """Load the user's own bots, in `worker`, and give a digest of each one's code."""
    from polarity.lab.bot_code import digests_of

    return worker.call(digests_of, names) if any(map(is_own, names)) else {}
