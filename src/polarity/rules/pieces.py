"""What stands on the mat, counted but not located."""

from dataclasses import dataclass
from typing import Literal

Colour = Literal["white", "black"]
RedFace = Literal["+", "-"]

COLOURS: tuple[Colour, Colour] = ("white", "black")


def opposite(colour: Colour) -> Colour:
    return "black" if colour == "white" else "white"


@dataclass(frozen=True)
class ByColour:
    white: int = 0
    black: int = 0

    def of(self, colour: Colour) -> int:
        return self.white if colour == "white" else self.black

    @property
    def total(self) -> int:
        return self.white + self.black


@dataclass(frozen=True)
class Tower:
    colour: Colour
    size: int


@dataclass(frozen=True)
class Group:
    """Discs left touching. `size` counts them all, those of the towers caught in it too."""

    size: int
    towers: tuple[Tower, ...] = ()

    @property
    def loose(self) -> int:
        return self.size - sum(tower.size for tower in self.towers)


@dataclass(frozen=True)
class Mat:
    bases: ByColour = ByColour()
    leaners: ByColour = ByColour()
    towers: tuple[Tower, ...] = ()
    groups: tuple[Group, ...] = ()
    singles: int = 0
    """Bases and leaners that nobody has told apart, as at a real table."""

    @property
    def discs(self) -> int:
        stacked = sum(tower.size for tower in self.towers)
        grouped = sum(group.size for group in self.groups)
        return self.bases.total + self.leaners.total + self.singles + stacked + grouped

    @property
    def scoring_towers(self) -> tuple[Tower, ...]:
        """A tower caught in a group still counts as it did before."""
        return (*self.towers, *(tower for group in self.groups for tower in group.towers))

    @property
    def tower_discs(self) -> ByColour:
        """The discs that score."""
        towers = self.scoring_towers
        white, black = (sum(t.size for t in towers if t.colour == colour) for colour in COLOURS)
        return ByColour(white, black)

    def has_support(self, colour: Colour) -> bool:
        has_tower = any(tower.colour == colour for tower in self.towers)
        return self.bases.of(colour) > 0 or self.singles > 0 or has_tower
