"""Options that several commands share."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from polarity.formats.errors import FormatError
from polarity.rules.errors import RuleError
from polarity.rules.house_rules import HouseRules

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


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
