"""An exported sheet's title, which gives the counts and house rules as the command's options."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from polarity.formats.errors import FormatError
from polarity.formats.rule_options import rule_options
from polarity.formats.sheets.cells import quoted
from polarity.formats.sheets.header import Grid, Header
from polarity.formats.sheets.words import fold
from polarity.rules.declaration import Value
from polarity.rules.editions import rules_chosen
from polarity.rules.errors import RuleError
from polarity.rules.pieces import COLOURS, ByColour

_TITLE = re.compile(r"polarity ?: ?(-+(?:white|black|discs|rule)\b.*)")
# A word processor turns two hyphens into one dash, which folds to one hyphen.
_OPTION = re.compile(r"--?(?:(white|black|discs)[ =](\d{1,9})|rule[ =](\S+))(?: |$)")


@dataclass(frozen=True)
class Title:
    row: int = 0
    counts: Mapping[str, int] = field(default_factory=dict)
    """The discs in the towers of each colour that it gives."""
    rules: Mapping[str, Value] = field(default_factory=dict)


def write_title(towers: ByColour, departures: Mapping[str, Value]) -> str:
    options = [f"--{colour} {towers.of(colour)}" for colour in COLOURS]
    for name, value in departures.items():
        options.append(f"--discs {value}" if name == "discs" else f"--rule {name}={value}")
    return f"Polarity: {' '.join(options)}"


def read_title(grid: Grid, header: Header) -> Title:
    """An empty one, if the sheet has none."""
    titles: list[Title] = []
    for row, cells in enumerate(grid[: header.row - 1], 1):
        if match := _TITLE.search(fold(" ".join(cells))):
            try:
                titles.append(_read_options(row, match[1].rstrip(" ,;")))
            except (FormatError, RuleError) as error:
                raise FormatError(f"row {row}: in the title, {error}") from None
        if len(titles) > 1:
            raise FormatError(f"row {row}: a second title with counts, but a sheet holds one game")
    return titles[0] if titles else Title()


def _read_options(row: int, text: str) -> Title:
    if unread := _OPTION.sub("", text):
        raise FormatError(
            f"{quoted(unread)} is none of --white N, --black N, --discs N and --rule K=V"
        )
    counts: dict[str, int] = {}
    settings = []
    for name, number, setting in _OPTION.findall(text):
        if name not in COLOURS:
            settings.append(setting or f"{name}={number}")
        elif counts.setdefault(name, int(number)) != int(number):
            raise FormatError(f"--{name} is given two values")
    rules = rule_options(settings)
    rules_chosen(rules, players=3)  # Whether they suit the table is checked later.
    return Title(row, counts, rules)
