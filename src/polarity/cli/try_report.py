"""What came of the gesture in a reported position."""

from dataclasses import asdict
from typing import TYPE_CHECKING

from polarity.cli.output import print_json, print_line

if TYPE_CHECKING:
    from polarity.analysis.recorded_try import RecordedTry
    from polarity.physics.disc_set import DiscSet


def print_recorded_try(disc_set: "DiscSet", recorded: "RecordedTry", as_json: bool) -> None:
    from polarity.analysis.verify import in_words

    ruling = recorded.run(disc_set)
    same = ruling.outcome == recorded.outcome
    if as_json:
        print_json({**asdict(ruling), "as_reported": same, "set": asdict(disc_set)})
        return
    then = "as reported" if same else f"reported as {in_words(recorded.outcome)}"
    print_line(f"The gesture gives: {in_words(ruling.outcome)}; {then}")
    for index, piece in enumerate(ruling.board):
        place = f"({piece.spot[0]:.1f}, {piece.spot[1]:.1f}), tilted {piece.stacks[0].tilt:.1f}°"
        face = f", {piece.colour} up" if piece.colour else ""
        print_line(f"{index:3}. {piece.kind}{face}, at {place}")
