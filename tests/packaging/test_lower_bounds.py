"""The oldest version of each dependency that pyproject.toml allows really works."""

import json
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version
from support.installs import FreshEnvironment, build_wheel
from support.project import ROOT

pytestmark = [
    pytest.mark.full,
    pytest.mark.skipif(sys.version_info >= (3, 13), reason="the oldest versions have no wheels"),
]

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
TEST_TOOLS = ("pytest", "hypothesis")
# Between them, they use every dependency: the commands, a game, rooms, both databases, each extra.
TESTS = (
    "cli",
    "test_api.py",
    "formats/sheets",
    "server/routes/test_room.py",
    "server/routes/test_sockets.py",
    "server/test_guards.py",
    "server/store/test_storage.py",
    "rl",
)
# Slow, and they call no library in a way that the tests beside them do not.
LEFT_OUT = (
    "test_playtest_changed",
    "test_interrupted_then_killed",
    "test_one_game_of_any_size",
    "test_a_fitted_set_is_played",
    "test_ctrl_c_does_not_wait_for_the_first_compilation",
    "test_numbered_leans_play_a_game_out",
)


def declared():
    lines = sum(PROJECT["optional-dependencies"].values(), PROJECT["dependencies"])
    others = [each for each in map(Requirement, lines) if each.name != PROJECT["name"]]
    return [each for each in others if not each.marker or each.marker.evaluate()]


def uv_pip(fresh, *arguments):
    command = [sys.executable, "-m", "uv", "pip", *arguments, "--python", fresh.programs / "python"]
    return subprocess.check_output(command, **fresh.outside)


@pytest.fixture(scope="module")
def oldest(tmp_path_factory):
    folder = tmp_path_factory.mktemp("oldest")
    fresh = FreshEnvironment(folder)
    # uv writes no bytecode, so each process that a test starts would compile every library again.
    fresh.outside["env"]["PYTHONDONTWRITEBYTECODE"] = ""
    lowest = ["--resolution", "lowest-direct", "--only-binary", ":all:"]
    uv_pip(fresh, "install", *lowest, *map(str, declared()))
    uv_pip(fresh, "install", "--no-deps", build_wheel(folder))
    uv_pip(fresh, "install", *TEST_TOOLS)
    return fresh


def test_every_lower_bound_can_be_installed_with_the_others(oldest):
    """To the minor version, as a first patch may have no wheel for this Python."""
    listed = json.loads(uv_pip(oldest, "list", "--format", "json"))
    installed = {canonicalize_name(each["name"]): Version(each["version"]) for each in listed}
    too_low = {}
    for requirement in declared():
        version = installed[canonicalize_name(requirement.name)]
        [bound] = [Version(each.version) for each in requirement.specifier if each.operator == ">="]
        if (version.major, version.minor) != (bound.major, bound.minor):
            too_low[str(requirement)] = str(version)
    assert too_low == {}


def test_the_commands_a_room_and_a_game_work_on_the_oldest_versions(oldest):
    tests = [ROOT / "tests" / name for name in TESTS]
    options = ["-q", "--tb=short", "-p", "no:cacheprovider", "-k", f"not ({' or '.join(LEFT_OUT)})"]
    oldest.run("python", "-m", "pytest", *options, *tests)
