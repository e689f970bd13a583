"""The players' rows of a score sheet, each read on its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from polarity.formats.errors import FormatError
from polarity.formats.sheets import cells as sheet_cells
from polarity.formats.sheets.cells import is_blank, names_colour, quoted, says_eliminated
from polarity.formats.sheets.export import from_text
from polarity.formats.sheets.header import Column, Grid, Header, ResultColumn, is_header
from polarity.formats.sheets.words import fold, words_for
from polarity.rules.errors import RuleError
from polarity.rules.names import clean_name
from polarity.rules.pieces import Colour
from polarity.rules.seats import PLAYER_COUNTS

T = TypeVar("T")

_BET_COLUMNS: tuple[Column, ...] = ("bet", "colour", "number")
_TOTALS = words_for("total")


@dataclass(frozen=True)
class PlayerRow:
    row: int
    name: str
    colour: Colour | None
    number: int | None
    hand: int | None
    eliminated: int | bool
    """True or False, or a place in the order of elimination."""
    ignored: tuple[str, ...]
    """The headings of the unknown columns that this row fills."""
    results: dict[ResultColumn, str]


def read_rows(grid: Grid, header: Header) -> list[PlayerRow]:
    _refuse_players_above(grid, header)
    players: list[PlayerRow] = []
    for row, cells in _rows_below(grid, header):
        try:
            players.append(_read_row(row, cells, header, [player.name for player in players]))
        except (FormatError, RuleError) as error:
            raise FormatError(f"row {row}: {error}") from None
        if len(players) > max(PLAYER_COUNTS):
            raise FormatError(f"row {row}: a seventh player, but Polarity is for 2 to 6 players")
    if len(players) < min(PLAYER_COUNTS):
        raise FormatError(
            f"row {header.row}: {'only one player' if players else 'no player'} follows the "
            "header, but Polarity is for 2 to 6 players"
        )
    return players


def _refuse_players_above(grid: Grid, header: Header) -> None:
    """Sorting a spreadsheet can move the header down among the players."""
    for row, cells in enumerate(grid[: header.row - 1], 1):
        if _has_bet(cells, header) and header.cell(cells, "hand").strip().isdigit():
            raise FormatError(
                f"row {row}: this looks like a player, but it is above the header in row "
                f"{header.row}; move it below, or remove it"
            )


def _rows_below(grid: Grid, header: Header) -> Iterator[tuple[int, Sequence[str]]]:
    for row, cells in enumerate(grid[header.row :], header.row + 1):
        if all(is_blank(cell) for cell in cells if cell):
            continue
        if is_header(cells):
            raise FormatError(f"row {row}: a second header, but a sheet holds one game")
        if not _is_total(cells, header):
            yield row, cells


def _is_total(cells: Sequence[str], header: Header) -> bool:
    return not _has_bet(cells, header) and any(fold(cell).strip(" :") in _TOTALS for cell in cells)


def _has_bet(cells: Sequence[str], header: Header) -> bool:
    return any(names_colour(header.cell(cells, column)) for column in _BET_COLUMNS)


def _read_row(row: int, cells: Sequence[str], header: Header, taken: list[str]) -> PlayerRow:
    ignored = _ignored_headings(cells, header)
    name = clean_name(from_text(header.cell(cells, "name").strip()), taken)
    parts = [sheet_cells.read_bet(header.cell(cells, column)) for column in _BET_COLUMNS]
    player = PlayerRow(
        row=row,
        name=name,
        colour=_agreed([colour for colour, _ in parts]),
        number=_agreed([number for _, number in parts]),
        hand=sheet_cells.read_hand(header.cell(cells, "hand")),
        eliminated=sheet_cells.read_eliminated(header.cell(cells, "eliminated")),
        ignored=ignored,
        results={
            column: cells[index]
            for index, column in header.results.items()
            if index < len(cells) and not is_blank(cells[index])
        },
    )
    if (player.colour, player.number, player.hand, player.eliminated) == (None, None, None, False):
        raise FormatError(
            f"{quoted(name)} has no bet and no hand; fill them in, or remove the row if it is "
            "not a player"
        )
    return player


def _ignored_headings(cells: Sequence[str], header: Header) -> tuple[str, ...]:
    """A value under no heading may have slipped from its column, unless it is in the margin."""
    margin = min(header.columns.values())
    ignored = []
    for index, cell in enumerate(cells):
        if index in header.columns.values() or is_blank(cell):
            continue
        heading = header.headings[index].strip() if index < len(header.headings) else ""
        if says_eliminated(cell) and "eliminated" not in header.columns:
            raise FormatError(f"{quoted(cell)} counts only in a column headed 'eliminated'")
        if index in header.results:
            continue
        if heading:
            ignored.append(heading)
        elif index > margin:
            raise FormatError(
                f"{quoted(cell)} is in column {index + 1}, which has no heading; add one, or "
                "put quotation marks round a cell that holds the separator"
            )
    return tuple(ignored)


def _agreed(values: list[T | None]) -> T | None:
    given = list(dict.fromkeys(value for value in values if value is not None))
    if len(given) > 1:
        raise FormatError(f"the bet's columns disagree: {given[0]} and {given[1]}")
    return given[0] if given else None
