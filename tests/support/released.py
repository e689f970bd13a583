"""The files that the release wrote, and comparing today's answers with its own."""

import json
import shutil

import pytest
from support.project import ROOT

SAMPLES = ROOT / "tests/released/samples"
ANSWERS = ROOT / "tests/released/answers"
ROOMS = json.loads((SAMPLES / "rooms.json").read_bytes())


def answered(name):
    return json.loads((ANSWERS / f"{name}.json").read_bytes())


def copy_of_database(folder):
    """Its URL."""
    return f"sqlite:///{shutil.copy(SAMPLES / 'games.db', folder)}"


def assert_kept(now, released, within=1e-9, place="answer"):
    """Everything that the release answered is still there. `within` is for fractions alone."""
    if isinstance(released, dict):
        for key, value in released.items():
            assert key in now, f"{place} has lost {key}"
            assert_kept(now[key], value, within, f"{place}.{key}")
    elif isinstance(released, list):
        assert len(now) == len(released), place
        for index, value in enumerate(released):
            assert_kept(now[index], value, within, f"{place}[{index}]")
    elif isinstance(released, float):
        assert now == pytest.approx(released, abs=within), place
    else:
        assert now == released, place
