"""The score sheet of a game played on a real table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from polarity.formats.errors import FormatError
from polarity.formats.sheets.cells import lone_number, quoted, says_eliminated
from polarity.formats.sheets.csv_file import read_csv
from polarity.formats.sheets.header import Grid, Header, ResultColumn, find_header, is_order
from polarity.formats.sheets.rows import PlayerRow, read_rows
from polarity.formats.sheets.title import Title, read_title
from polarity.formats.sheets.xlsx_file import is_workbook, read_xlsx
from polarity.formats.text import MEGABYTE, decode, read_limited
from polarity.rules.bets import Bet
from polarity.rules.errors import ImpossibleGameError, RuleError
from polarity.rules.final_count import check_final_count
from polarity.rules.house_rules import AS_WRITTEN, HouseRules
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Finisher, Result, rank
from polarity.rules.scoring import scoring_of
from polarity.rules.seats import is_variant

LARGEST_SHEET = MEGABYTE
NOT_UNICODE = "the file is not Unicode, so accents may be wrong; saving it as CSV UTF-8 cures that"

_WHAT = "score sheet"


@dataclass(frozen=True)
class Sheet:
    finishers: tuple[Finisher, ...]
    rows: tuple[int, ...]
    """The row of each finisher, counted from 1."""
    ignored: tuple[str, ...]
    """The headings of the columns that hold something and were not read."""
    title: Title
    written_results: tuple[tuple[int, ResultColumn, str], ...]
    """The scores and ranks that the sheet gives, each with its seat and column."""
    is_unicode: bool
    order: tuple[str, tuple[str, ...]] | None = None
    """The heading of the column for the order of play, and each finisher's cell in it."""


def read_sheet(source: Path | BinaryIO) -> Sheet:
    """Read CSV or .xlsx, told apart by content. Three or five rows are the variant."""
    data = read_limited(source, LARGEST_SHEET, _WHAT)
    decoded = None if is_workbook(data) else decode(data, _WHAT)
    grid = read_csv(decoded.text) if decoded else read_xlsx(data)
    is_unicode = decoded is None or decoded.is_unicode
    try:
        return _sheet_in(grid, is_unicode)
    except FormatError as error:
        raise error if is_unicode else FormatError(f"{error} ({NOT_UNICODE})") from None


def _sheet_in(grid: Grid, is_unicode: bool) -> Sheet:
    header = find_header(grid)
    players = read_rows(grid, header)
    finisher = _variant_finisher if is_variant(len(players)) else _base_game_finisher
    return Sheet(
        finishers=tuple(finisher(player, players) for player in players),
        rows=tuple(player.row for player in players),
        ignored=tuple(dict.fromkeys(heading for player in players for heading in player.ignored)),
        title=read_title(grid, header),
        written_results=tuple(
            (seat, column, cell)
            for seat, player in enumerate(players)
            for column, cell in player.results.items()
        ),
        is_unicode=is_unicode,
        order=_order_in(grid, header, players),
    )


def _order_in(
    grid: Grid, header: Header, players: Sequence[PlayerRow]
) -> tuple[str, tuple[str, ...]] | None:
    index = next((i for i, heading in enumerate(header.headings) if is_order(heading)), None)
    if index is None:
        return None
    cells = tuple("".join(grid[player.row - 1][index : index + 1]) for player in players)
    return (header.headings[index].strip(), cells) if any(map(str.strip, cells)) else None


def score_sheet(sheet: Sheet, towers: ByColour, rules: HouseRules = AS_WRITTEN) -> Result:
    """Score the game, if it can have happened under these house rules."""
    try:
        check_final_count(sheet.finishers, towers, rules)
    except ImpossibleGameError as error:
        if not error.seats:
            raise
        raise _refusal((sheet.rows[seat] for seat in error.seats), str(error)) from None
    return rank(sheet.finishers, towers, scoring_of(len(sheet.finishers), rules))


def disagreements(sheet: Sheet, result: Result) -> list[str]:
    """Where the scores and ranks written in the sheet are not those worked out."""
    found = []
    for seat, column, cell in sheet.written_results:
        value = getattr(result.players[seat], column)
        if not (says_eliminated(cell) if value is None else lone_number(cell) == value):
            truth = "none" if value is None else value
            found.append(f"row {sheet.rows[seat]}: the {column} is {truth}, not {quoted(cell)}")
    return found


def _variant_finisher(player: PlayerRow, players: Sequence[PlayerRow]) -> Finisher:
    return Finisher(
        name=player.name,
        hand=_hand(player, [player]),
        bet=_bet(player, len(players)),
        out=_order_out(player, players),
    )


def _base_game_finisher(player: PlayerRow, players: Sequence[PlayerRow]) -> Finisher:
    if player.number is not None:
        raise _refusal(
            [player.row],
            f"{quoted(player.name)} bets {player.number}, but the sheet has {len(players)} players "
            "and only 3 or 5 bet; add the missing player, or give each side just its colour",
        )
    if player.colour is None:
        raise _refusal([player.row], f"{quoted(player.name)} needs a colour, white or black")
    team = [mate for mate in players if mate.colour == player.colour]
    is_out = any(mate.eliminated for mate in team)
    return Finisher(
        name=player.name, hand=_hand(player, team), colour=player.colour, out=0 if is_out else None
    )


def _bet(player: PlayerRow, count: int) -> Bet | None:
    if player.colour is None and player.number is None and player.eliminated:
        return None
    if player.colour is None or player.number is None:
        raise _refusal(
            [player.row],
            f"with {count} players the bet of {quoted(player.name)} needs a number and a colour, "
            "as '4 white'",
        )
    try:
        return Bet(player.colour, player.number)
    except RuleError as error:
        raise _refusal([player.row], str(error)) from None


def _hand(player: PlayerRow, team: Sequence[PlayerRow]) -> int:
    """A team's hand need be written only once, and that of the eliminated not at all."""
    for mate in (player, *team):
        if mate.hand is not None:
            return mate.hand
    if any(mate.eliminated for mate in team):
        return 0
    raise _refusal(
        [player.row], f"the hand of {quoted(player.name)} is missing; write 0 if it is empty"
    )


def _order_out(player: PlayerRow, players: Sequence[PlayerRow]) -> int | None:
    if not player.eliminated:
        return None
    out = [other for other in players if other.eliminated]
    if all(other.eliminated == 1 for other in out):  # spreadsheets write yes as 1
        return 0
    places = sorted(other.eliminated for other in out if other.eliminated is not True)
    if places != list(range(1, len(out) + 1)):
        raise _refusal(
            (other.row for other in out),
            "mark all the eliminated with yes, or number them from 1 in the order they went out",
        )
    return player.eliminated - 1


def _refusal(rows: Iterable[int], message: str) -> FormatError:
    *others, last = map(str, rows)
    place = f"rows {', '.join(others)} and {last}" if others else f"row {last}"
    return FormatError(f"{place}: {message}")
