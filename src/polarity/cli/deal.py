"""`polarity deal`."""

from dataclasses import asdict
from typing import Annotated

import typer

from polarity.cli.options import AsJson
from polarity.cli.output import print_json, print_line
from polarity.rules.deal import deal as deal_discs
from polarity.rules.deal import is_variant
from polarity.rules.house_rules import FULL_SET


def deal(
    players: Annotated[int, typer.Option(metavar="N", help="How many play, from 2 to 6.")],
    discs: Annotated[
        int, typer.Option(metavar="N", help="Discs in the set, the red one aside.")
    ] = FULL_SET,
    as_json: AsJson = False,
) -> None:
    """Show how to share out the discs."""
    dealt = deal_discs(players, discs)
    if as_json:
        print_json(asdict(dealt))
        return
    holder = "player" if is_variant(players) or players == 2 else "team"
    print_line(f"Bases:  {dealt.bases} ({dealt.bases // 2} white, {dealt.bases // 2} black)")
    print_line(f"Fingers:   {dealt.hand} for each {holder}")
    print_line(f"Unused: {dealt.unused}")
