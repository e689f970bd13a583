"""The bot games that ship with the workshop. `scripts/study_editions.py sample` writes them."""

import json
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from polarity.rules.pieces import ByColour, Colour

SAMPLE_FILE = Path(__file__).with_name("sample.json")

Sampled = Literal["original", "clean"]
"""The editions that the games were played under. The others differ from one only in scoring."""


class Count(NamedTuple):
    """The end of a game, but for the numbers bet. The players are in the order of play."""

    towers: ByColour
    colours: tuple[Colour, ...]
    hands: tuple[int | None, ...]
    """None for a player who was eliminated."""

    def as_text(self) -> str:
        """Such as `11 9 w0 b5 w-`: white and black in towers, then each colour bet on and hand."""
        hands = ("-" if hand is None else hand for hand in self.hands)
        seats = (f"{colour[0]}{hand}" for colour, hand in zip(self.colours, hands, strict=True))
        return f"{self.towers.white} {self.towers.black} {' '.join(seats)}"

    @classmethod
    def from_text(cls, text: str) -> "Count":
        white, black, *seats = text.split()
        return cls(
            ByColour(int(white), int(black)),
            tuple("white" if seat[0] == "w" else "black" for seat in seats),
            tuple(None if seat[1:] == "-" else int(seat[1:]) for seat in seats),
        )


@cache
def shipped(edition: Sampled, players: int) -> tuple[Count, ...]:
    games = json.loads(SAMPLE_FILE.read_text("utf-8"))[edition][str(players)]
    return tuple(map(Count.from_text, games))
