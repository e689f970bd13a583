"""`polarity score`."""

from dataclasses import asdict
from typing import Annotated

import typer

from polarity.cli.options import AsJson, Discs, Rules, file_or_stdin, house_rules
from polarity.cli.output import print_json, print_result, warn
from polarity.formats.sheets.cells import quoted
from polarity.formats.sheets.sheet import read_sheet, score_sheet
from polarity.rules.final_count import stopped_early
from polarity.rules.pieces import ByColour


def score(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SHEET",
            help="CSV or .xlsx, with the columns name, bet and hand, and eliminated if "
            "anyone is. - reads stdin.",
        ),
    ],
    white: Annotated[int, typer.Option(metavar="N", help="Discs in white towers.")],
    black: Annotated[int, typer.Option(metavar="N", help="Discs in black towers.")],
    discs: Discs = None,
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Score a game played on a real table."""
    sheet = read_sheet(file_or_stdin(source, "score sheet"))
    result = score_sheet(sheet, ByColour(white, black), house_rules(rule or [], discs))
    if sheet.ignored:
        warn(f"these columns were not read: {', '.join(map(quoted, sheet.ignored))}")
    if stopped_early(sheet.finishers):
        warn("nobody still in the game has an empty hand, so it is scored as it stands")
    if as_json:
        print_json(asdict(result))
    else:
        print_result(result)
