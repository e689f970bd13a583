"""The counts and house rules to score with: the sheet's own and the command's, which must agree."""

from collections.abc import Mapping

from polarity.formats.errors import FormatError
from polarity.formats.sheets.sheet import Sheet
from polarity.rules.declaration import Value
from polarity.rules.editions import expanded, rules_chosen
from polarity.rules.house_rules import PRESET, HouseRules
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
    players = len(sheet.finishers)
    asked, own = (rules_chosen(options, players) for options in (given, sheet.title.rules))
    # A sheet exported with its scores names every rule that departs. Older exports do not.
    names_all = bool(sheet.title.counts and sheet.written_results)
    if PRESET in given and (edition := sheet.title.rules.get(PRESET)) not in (None, given[PRESET]):
        raise _contradiction(sheet, f"{PRESET}={edition}", f"{PRESET}={given[PRESET]}")
    for name in expanded(given, players):
        value, played = asked.value(name, players), own.value(name, players)
        if value != played and (names_all or (name in given and name in sheet.title.rules)):
            raise _contradiction(sheet, f"{name}={played}", f"{name}={value}")
    return rules_chosen({**given, **sheet.title.rules}, players)


def _contradiction(sheet: Sheet, own: str, given: str) -> FormatError:
    return FormatError(
        f"row {sheet.title.row}: the sheet is of a game with {own}, but the command says {given}; "
        "leave the option out, or correct the sheet's title"
    )
