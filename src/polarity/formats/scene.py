"""A position as people write it."""

from dataclasses import dataclass, replace
from itertools import count, islice
from pathlib import Path
from typing import Annotated, Any, BinaryIO, Literal

from pydantic import BeforeValidator, Field

from polarity.analysis.recorded_try import RecordedTry
from polarity.formats.errors import FormatError
from polarity.formats.json_file import parse_json, validate
from polarity.formats.text import MEGABYTE, read_limited
from polarity.game.model.set_choice import SetChoice
from polarity.game.model.values import Model
from polarity.physics.disc_set import DiscSet
from polarity.physics.stack import Stack, standing

LARGEST_SCENE = MEGABYTE
MOST_DISCS = 500
FARTHEST = 100_000  # mm

Face = Literal["white", "black", "+", "-"]

_TURNED_OVER: dict[Face, Face] = {"white": "black", "black": "white", "+": "-", "-": "+"}
_SPELLINGS = {"blanc": "white", "noir": "black", "−": "-", "–": "-"}


def _plain_face(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    word = value.strip().casefold()
    return _SPELLINGS.get(word, word)


def _not_a_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(f"should be a number, not {str(value).lower()}")
    return value


_NUMERIC = BeforeValidator(_not_a_boolean)


class Placed(Model):
    x: Annotated[float, Field(ge=-FARTHEST, le=FARTHEST), _NUMERIC]
    y: Annotated[float, Field(ge=-FARTHEST, le=FARTHEST), _NUMERIC]
    face: Annotated[Face, BeforeValidator(_plain_face)]
    captured: bool = True
    """False for discs that a fault has stacked: they are a group, and not yet a tower."""
    tilt: Annotated[float, Field(ge=0, le=90), _NUMERIC] = 0
    heading: Annotated[float, Field(ge=-720, le=720), _NUMERIC] = 0
    count: Annotated[int, Field(ge=1, le=MOST_DISCS), _NUMERIC] = 1
    z: Annotated[float, Field(ge=0, le=FARTHEST), _NUMERIC] | None = None
    """Of the centre, for a piece that lies on another."""

    @property
    def white_up(self) -> bool:
        return self.face in ("white", "+")

    def face_when(self, white_up: bool) -> Face:
        return self.face if white_up == self.white_up else _TURNED_OVER[self.face]


class _SceneFile(Model):
    set: SetChoice = DiscSet()
    discs: Annotated[tuple[Placed, ...], Field(max_length=MOST_DISCS)]
    gesture: RecordedTry | None = None


@dataclass(frozen=True)
class Scene:
    disc_set: DiscSet
    entries: tuple[Placed, ...]
    gesture: RecordedTry | None = None
    """The try that was made on it, in a reported position."""

    def stacks(self) -> list[Stack]:
        numbers = count()
        stacks = [
            standing(
                self.disc_set,
                tuple(islice(numbers, entry.count)),
                entry.x,
                entry.y,
                white_up=entry.white_up,
                tilt=entry.tilt,
                heading=entry.heading,
            )
            for entry in self.entries
        ]
        return [
            replace(stack, centre=(*stack.spot, max(stack.centre[2], entry.z or 0)))
            for stack, entry in zip(stacks, self.entries, strict=True)
        ]


def read_scene(source: Path | BinaryIO) -> Scene:
    data = parse_json(read_limited(source, LARGEST_SCENE, "scene"), "scene")
    written = validate(_SceneFile, data, "scene")
    if (total := sum(entry.count for entry in written.discs)) > MOST_DISCS:
        raise FormatError(f"the scene has {total} discs, more than the limit of {MOST_DISCS}")
    reds = [index for index, entry in enumerate(written.discs) if entry.face in "+-"]
    if sum(written.discs[index].count for index in reds) > 1:
        raise FormatError(f"in the scene, discs[{reds[-1]}]: a set has only one red disc")
    return Scene(written.set, written.discs, written.gesture)
