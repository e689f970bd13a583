"""A disc set as a file: the same keys as a scene's `set`."""

import json
from dataclasses import asdict
from pathlib import Path

from pydantic import ConfigDict, RootModel

from polarity.formats.json_file import parse_json, validate
from polarity.formats.text import MEGABYTE, read_limited
from polarity.physics.disc_set import DiscSet


class _SetFile(RootModel[DiscSet]):
    model_config = ConfigDict(allow_inf_nan=False)


def read_set(path: Path) -> DiscSet:
    return validate(_SetFile, parse_json(read_limited(path, MEGABYTE, "set"), "set"), "set").root


def write_set(disc_set: DiscSet) -> bytes:
    return json.dumps(asdict(disc_set), indent=2).encode() + b"\n"
