"""Numba's last wheel for Intel Macs is 0.62.1, for Python 3.13 at most. These tests stand in."""

import platform
import re
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from support.project import ROOT


@pytest.mark.parametrize(
    ("system", "machine", "is_capped"),
    [("darwin", "x86_64", True), ("darwin", "arm64", False), ("linux", "x86_64", False)],
)
def test_only_an_intel_mac_is_held_to_an_older_numba(system, machine, is_capped):
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    here = {"sys_platform": system, "platform_machine": machine}
    [versions] = [
        each.specifier
        for each in map(Requirement, declared)
        if each.name == "numba" and each.marker.evaluate(here)
    ]
    assert "0.62.1" in versions
    assert ("0.63.0" not in versions) == is_capped


@pytest.mark.parametrize(
    ("machine", "version", "is_refused"),
    [("x86_64", (3, 14), True), ("x86_64", (3, 13), False), ("arm64", (3, 14), False)],
)
def test_make_names_the_python_that_an_intel_mac_needs(monkeypatch, machine, version, is_refused):
    [check] = re.findall(r"-c '(.*Intel Mac.*)'", (ROOT / "Makefile").read_text())
    with monkeypatch.context() as mac:
        mac.setattr(platform, "machine", lambda: machine)
        mac.setattr(sys, "platform", "darwin")
        mac.setattr(sys, "version_info", version)
        with pytest.raises(SystemExit) as stopped:
            exec(check, {})
    assert "python3.13" in stopped.value.code if is_refused else not stopped.value.code
