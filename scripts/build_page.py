"""A build hook: every install and distribution from a checkout builds the page first."""

import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "web"
PAGE = "src/polarity/server/page"
NEEDED = "Node.js 20.19 or later (22.12 or later in the 22 series), with npm"


def find_npm() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        raise SystemExit(f"Building the page needs {NEEDED}: see https://nodejs.org")
    printed = subprocess.check_output([node, "--version"], text=True).strip()
    version = tuple(int(part) for part in re.findall(r"\d+", printed)[:2])
    if version < (20, 19) or (21, 0) <= version < (22, 12):
        raise SystemExit(f"Building the page needs {NEEDED}, and this is {printed}")
    return npm


def build_page() -> None:
    npm = find_npm()
    installed, wanted = WEB / "node_modules/.package-lock.json", WEB / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < wanted.stat().st_mtime:
        subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=WEB, check=True)
    subprocess.run([npm, "run", "--silent", "build"], cwd=WEB, check=True)


class PageHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # A source distribution has the page already built, and none of its sources.
        if WEB.is_dir():
            build_page()
        build_data["artifacts"].append(f"/{PAGE}/")
