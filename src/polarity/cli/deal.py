"""`polarity deal`."""

from dataclasses import asdict
from typing import Annotated

import typer

from polarity.cli.options import AsJson, Discs, Rules, house_rules
from polarity.cli.output import print_json, print_line
from polarity.rules.deal import deal as deal_discs
from polarity.rules.seats import is_variant


def deal(
    players: Annotated[int, typer.Option(metavar="N", help="How many play, from 2 to 6.")],
    discs: Discs = None,
    rule: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Show how to share out the discs."""
    dealt = deal_discs(players, house_rules(rule or [], players, discs))
    if as_json:
        print_json(asdict(dealt))
        return
    holder = "player" if is_variant(players) or players == 2 else "team"
    half, odd = divmod(dealt.bases, 2)
    drawn = ", 1 whose colour is drawn" * odd
    print_line(f"Bases:  {dealt.bases} ({half} white, {half} black{drawn})")
    print_line(f"Hand:   {dealt.hand} for each {holder}")
    print_line(f"Unused: {dealt.unused}")
