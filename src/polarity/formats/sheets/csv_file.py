"""A score sheet saved as text, cut into cells."""

import csv
import io

from polarity.formats.errors import FormatError
from polarity.formats.sheets.header import Grid, best_header_row

_SEPARATORS = ",;\t|"
_END = "end of the sheet"


def read_csv(text: str) -> Grid:
    """The separator is the one that reveals the header, so Excel's `sep=;` is a mere title."""
    readings = (_split(text, separator) for separator in _SEPARATORS)
    grid, problem = max(readings, key=lambda reading: best_header_row(reading[0])[0])
    if problem:
        raise FormatError(problem)
    return grid


def _split(text: str, separator: str) -> tuple[Grid, str | None]:
    """The rows that could be read, and what stopped the reading if anything did."""
    # An unclosed quote swallows the rows below it. It shows by swallowing this last one too.
    lines = io.StringIO(f"{text}\n{_END}", newline=None)
    grid: list[list[str]] = []
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            grid.append(cells)
    except csv.Error:
        return grid, f"row {len(grid) + 1}: a cell is too long; is a quotation mark left open?"
    if grid[-1] != [_END]:
        return grid[:-1], f"row {len(grid)}: a quotation mark is opened and never closed"
    return grid[:-1], None
