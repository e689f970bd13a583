"""Options that several commands share."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from polarity.cli.waiting import prepare_physics
from polarity.formats.errors import FormatError
from polarity.physics.disc_set import DiscSet
from polarity.rules.errors import RuleError
from polarity.rules.house_rules import HouseRules

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
SetFile = Annotated[
    Path | None, typer.Option("--set", metavar="SET", help="A disc set, from `polarity calibrate`.")
]


def disc_set_in(path: Path | None) -> DiscSet:
    if path is None:
        return DiscSet()
    from polarity.formats.set_file import read_set

    disc_set = read_set(path)
    prepare_physics(disc_set)
    require_playable(disc_set)
    return disc_set


def require_playable(disc_set: DiscSet) -> None:
    from polarity.game.bases import check_set

    check_set(disc_set)


def file_or_stdin(argument: str, what: str) -> Path | BinaryIO:
    if argument != "-":
        return Path(argument)
    if sys.stdin is None:
        raise FormatError(f"the {what} cannot be read: stdin is closed")
    return sys.stdin.buffer


def house_rules(settings: Sequence[str]) -> HouseRules:
    options: dict[str, str | int] = {}
    for setting in settings:
        name, equals, text = (part.strip().lower() for part in setting.partition("="))
        if not equals:
            raise RuleError("bad_rule", f"--rule takes K=V, as tries=5, not {setting!r}")
        value = int(text) if text.isdecimal() and len(text) < 10 else text
        if options.setdefault(name, value) != value:
            raise RuleError("bad_rule", f"--rule gives {name} two values")
    return HouseRules.from_options(options)
