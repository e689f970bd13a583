"""Finds the programs that the tests need, and installs any that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def apt_install(*packages: str) -> bool:
    """Only as root: nobody is asked for a password."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    command = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    return subprocess.run(command, env=quiet, check=False).returncode == 0


def has_browser() -> bool:
    if os.environ.get("POLARITY_BROWSER") or any(map(shutil.which, BROWSERS)):
        return True
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def install_browser() -> None:
    if not has_browser():
        apt_install("chromium", "fonts-dejavu-core")
    if not has_browser():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    if not has_browser():
        sys.exit("The tests need Chromium or Chrome: install one, or set POLARITY_BROWSER to it.")


def has_postgresql() -> bool:
    return bool(shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb")))


def install_postgresql() -> None:
    if not has_postgresql():
        apt_install("postgresql")
    if not has_postgresql():
        sys.exit(
            "The storage tests need PostgreSQL's programs on PATH: "
            "sudo apt-get install postgresql, or brew install postgresql."
        )


if __name__ == "__main__":
    install_browser()
    install_postgresql()
