"""What came of the gesture in a reported position."""

from dataclasses import asdict
from typing import TYPE_CHECKING

from polarity.cli.output import print_json, print_line

if TYPE_CHECKING:
    from polarity.game.retake import Retake
    from polarity.physics.disc_set import DiscSet


def print_retake(disc_set: "DiscSet", retake: "Retake", as_json: bool) -> None:
    from polarity.game.verify import in_words

    ruling = retake.run(disc_set)
    same = ruling.outcome == retake.outcome
    if as_json:
        print_json({**asdict(ruling), "as_reported": same, "set": asdict(disc_set)})
        return
    then = "as reported" if same else f"reported as {in_words(retake.outcome)}"
    print_line(f"The gesture gives: {in_words(ruling.outcome)}; {then}")
    for index, piece in enumerate(ruling.board):
        place = f"({piece.spot[0]:.1f}, {piece.spot[1]:.1f}), tilted {piece.stacks[0].tilt:.1f}°"
        face = f", {piece.colour} up" if piece.colour else ""
        print_line(f"{index:3}. {piece.kind}{face}, at {place}")
