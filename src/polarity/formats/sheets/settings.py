"""The counts and house rules to score with: the sheet's own and the command's, which must agree."""

from collections.abc import Mapping

from polarity.formats.errors import FormatError
from polarity.formats.sheets.sheet import Sheet
from polarity.rules.declaration import Value
from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import ByColour


def towers_for(sheet: Sheet, white: int | None, black: int | None) -> ByColour:
    counts = []
    for colour, given in (("white", white), ("black", black)):
        count = sheet.title.counts.get(colour, given)
        if count is None:
            raise FormatError(
                f"the sheet does not say how many discs are in {colour} towers: give --{colour} N"
            )
        if given not in (None, count):
            raise _contradiction(sheet, f"--{colour} {count}", f"--{colour} {given}")
        counts.append(count)
    return ByColour(*counts)


def rules_for(sheet: Sheet, given: Mapping[str, Value]) -> HouseRules:
    HouseRules.from_options(given)
    own = HouseRules.from_options(sheet.title.rules)
    # A sheet exported with its scores names every rule that departs. Older exports do not.
    names_all = bool(sheet.title.counts and sheet.written_results)
    for name, value in given.items():
        played = own.value(name, len(sheet.finishers))
        if value != played and (names_all or name in sheet.title.rules):
            raise _contradiction(sheet, f"{name}={played}", f"{name}={value}")
    return HouseRules.from_options({**given, **sheet.title.rules})


def _contradiction(sheet: Sheet, own: str, given: str) -> FormatError:
    return FormatError(
        f"row {sheet.title.row}: the sheet is of a game with {own}, but the command says {given}; "
        "leave the option out, or correct the sheet's title"
    )
