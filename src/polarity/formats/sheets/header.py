"""Finding a score sheet's header, and what each column holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, get_args

from polarity.formats.errors import FormatError
from polarity.formats.sheets.cells import quoted
from polarity.formats.sheets.words import fold, words_for

Column = Literal["name", "bet", "colour", "number", "hand", "eliminated"]
ResultColumn = Literal["score", "rank"]
"""These are worked out again, and only compared with what the sheet says."""
Grid = Sequence[Sequence[str]]

LAST_HEADER_ROW = 1000
MOST_COLUMNS = 1000

_MEANINGS = {
    re.sub(r"[\W_]", "", heading): column
    for column in (*get_args(Column), *get_args(ResultColumn))
    for heading in words_for(column, "headings")
}
_COLUMNS: dict[str, Column] = {k: c for k, c in _MEANINGS.items() if c in get_args(Column)}
_RESULTS: dict[str, ResultColumn] = {k: c for k, c in _MEANINGS.items() if k not in _COLUMNS}
_ORDER = {re.sub(r"[\W_]", "", heading) for heading in words_for("order", "headings")}


@dataclass(frozen=True)
class Header:
    row: int
    """Counted from 1, as a spreadsheet does."""
    headings: Sequence[str]
    columns: dict[Column, int]
    results: dict[int, ResultColumn]

    def cell(self, cells: Sequence[str], column: Column) -> str:
        index = self.columns.get(column, len(cells))
        return cells[index] if index < len(cells) else ""


def best_header_row(grid: Grid) -> tuple[int, int]:
    """How many of the three needed columns the likeliest header has, and its row."""
    best = (0, 0)
    for row, cells in enumerate(grid[:LAST_HEADER_ROW], 1):
        found = 3 - len(_missing(cells))
        if found > best[0]:
            best = (found, row)
    return best


def is_header(cells: Sequence[str]) -> bool:
    return not _missing(cells)


def is_order(heading: str) -> bool:
    """Whether it heads the order of play, which most rules have no use for."""
    return bool(heading) and _key(heading) in _ORDER


def find_header(grid: Grid) -> Header:
    found, row = best_header_row(grid)
    if found < 3 and any(map(any, grid[LAST_HEADER_ROW:])):
        raise FormatError(
            f"the score sheet has no header within the limit of its first {LAST_HEADER_ROW} rows: "
            "one of them must be name,bet,hand (or nom;pari;main)"
        )
    if not found:
        raise FormatError(
            "the score sheet has no header: a row above the players must be name,bet,hand "
            "(or nom;pari;main)"
        )
    headings = grid[row - 1]
    if missing := _missing(headings):
        raise FormatError(f"row {row}: the header has no {' or '.join(missing)} column")
    if sum(map(bool, headings)) > MOST_COLUMNS:
        raise FormatError(f"row {row}: the header has more than {MOST_COLUMNS} columns")
    columns: dict[Column, int] = {}
    for index, heading in enumerate(headings):
        column = _column(heading) if heading else None
        if column in columns:
            raise FormatError(
                f"row {row}: both {quoted(headings[columns[column]])} and {quoted(heading)} "
                f"could be the {column} column; remove or rename one"
            )
        if column:
            columns[column] = index
    if "eliminated" not in columns:
        _refuse_misspelt_eliminated(row, headings)
    results = {i: _RESULTS[key] for i, key in enumerate(map(_key, headings)) if key in _RESULTS}
    return Header(row, headings, columns, results)


def _refuse_misspelt_eliminated(row: int, headings: Sequence[str]) -> None:
    """The column is optional, so ignoring a misspelt one would score those who are out."""
    for heading in filter(None, headings):
        key = _key(heading)
        if "elim" in key or get_close_matches(key, ["eliminated", "elimine"], cutoff=0.7):
            raise FormatError(
                f"row {row}: is {quoted(heading)} the eliminated column? "
                "Head it 'eliminated' or 'éliminé', or remove it"
            )


def _missing(cells: Sequence[str]) -> list[Column]:
    present = {_column(cell) for cell in cells[:MOST_COLUMNS] if cell}
    if "colour" in present:
        present.add("bet")
    needed: tuple[Column, ...] = ("name", "bet", "hand")
    return [column for column in needed if column not in present]


def _column(heading: str) -> Column | None:
    return _COLUMNS.get(_key(heading))


def _key(heading: str) -> str:
    """Only the letters and digits, without a note in brackets as in "éliminé(e)"."""
    return re.sub(r"\([^()]*\)|[\W_]", "", fold(heading))
