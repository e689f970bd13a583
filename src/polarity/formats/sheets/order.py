"""The order of play, which a score needs only where the rules give starting points."""

from dataclasses import replace

from polarity.formats.errors import FormatError
from polarity.formats.sheets.cells import quoted, read_eliminated
from polarity.formats.sheets.sheet import Sheet
from polarity.formats.sheets.words import fold
from polarity.rules.house_rules import HouseRules
from polarity.rules.ranking import begun_by
from polarity.rules.scoring import scoring_of


def with_order(sheet: Sheet, rules: HouseRules, first: str | None) -> Sheet:
    """From the sheet's column for it, or else from the `first` player's name and the rows."""
    seat = None if first is None else _seat_named(sheet, first)
    if not scoring_of(len(sheet.finishers), rules).starts:
        return sheet
    if sheet.order is None:
        if seat is None:
            raise FormatError(
                "these rules give starting points, so the scores depend on who played first: "
                "give --first NAME, with the rows in clockwise order, or add a column headed "
                "'order' that numbers the players from 1"
            )
        return replace(sheet, finishers=begun_by(seat, sheet.finishers))
    heading, cells = sheet.order
    places = [_place(cell) for cell in cells]
    if sorted(places) != list(range(1, len(places) + 1)):
        raise FormatError(
            f"the column {quoted(heading)} must number the players from 1 to {len(places)}, "
            "in the order that they played"
        )
    if seat is not None and places[seat] != 1:
        row = sheet.rows[places.index(1)]
        raise FormatError(
            f"row {row}: the sheet says that this player began, but the command says "
            f"{quoted(sheet.finishers[seat].name)}; leave --first out, or correct the sheet"
        )
    finishers = (replace(f, position=n - 1) for f, n in zip(sheet.finishers, places, strict=True))
    ignored = tuple(other for other in sheet.ignored if other != heading)
    return replace(sheet, finishers=tuple(finishers), ignored=ignored)


def _seat_named(sheet: Sheet, name: str) -> int:
    """Case and accents count only where two names differ by nothing else."""
    names = [finisher.name for finisher in sheet.finishers]
    alike = [seat for seat, other in enumerate(names) if fold(other) == fold(name)]
    if name in names or len(alike) == 1:
        return names.index(name) if name in names else alike[0]
    raise FormatError(f"--first must be one of {', '.join(map(quoted, names))}, not {quoted(name)}")


def _place(cell: str) -> int:
    """It is written like a place in the order of elimination: 2, 2nd or 2e. Otherwise, 0."""
    try:
        place = read_eliminated(cell)
    except FormatError:
        return 0
    return 0 if isinstance(place, bool) else place
