"""`polarity score`."""

from dataclasses import asdict
from typing import Annotated

import typer

from polarity.cli.options import AsJson, Discs, Rules, file_or_stdin
from polarity.cli.output import print_json, print_result, warn
from polarity.formats.rule_options import rule_options
from polarity.formats.sheets.cells import quoted
from polarity.formats.sheets.order import with_order
from polarity.formats.sheets.settings import rules_for, towers_for
from polarity.formats.sheets.sheet import NOT_UNICODE, disagreements, read_sheet, score_sheet
from polarity.rules.final_count import stopped_early

_IN_TOWERS = "Discs in {} towers. An exported sheet gives them itself."


def score(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SHEET",
            help="CSV or .xlsx, with the columns name, bet and hand, and eliminated if "
            "anyone is. - reads stdin.",
        ),
    ],
    white: Annotated[int | None, typer.Option(metavar="N", help=_IN_TOWERS.format("white"))] = None,
    black: Annotated[int | None, typer.Option(metavar="N", help=_IN_TOWERS.format("black"))] = None,
    discs: Discs = None,
    rule: Rules = None,
    as_json: AsJson = False,
    first: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Who played first, the rows being in clockwise order. Only starting points need "
            "it, and a column headed order can give it instead.",
        ),
    ] = None,
) -> None:
    """Score a game played on a real table."""
    sheet = read_sheet(file_or_stdin(source, "score sheet"))
    rules = rules_for(sheet, rule_options(rule or [], discs))
    sheet = with_order(sheet, rules, first)
    result = score_sheet(sheet, towers_for(sheet, white, black), rules)
    if not sheet.is_unicode:
        warn(NOT_UNICODE)
    for disagreement in disagreements(sheet, result):
        warn(disagreement)
    if sheet.ignored:
        warn(f"these columns were not read: {', '.join(map(quoted, sheet.ignored))}")
    if stopped_early(sheet.finishers):
        warn("nobody still in the game has an empty hand, so it is scored as it stands")
    if as_json:
        print_json(asdict(result))
    else:
        print_result(result)
