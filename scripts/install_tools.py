"""Finds the programs that the tests need, and installs any that are missing.

With --full, those of `make test-full` too: Firefox, WebKit and their drivers.
With --apt, only what apt can give, which needs no Python package to be installed yet.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Each program of the other browsers, with its Debian packages.
OTHER_BROWSERS = {
    "firefox-esr": ("firefox-esr", "libgl1-mesa-dri", "libegl1"),
    "WebKitWebDriver": ("webkit2gtk-driver", "libgl1-mesa-dri", "libgles2"),
    "Xvfb": ("xvfb",),
}
CONDA_TOOLS = Path(sys.prefix) / "conda"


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
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def install_browser() -> None:
    if not has_browser():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    if not has_browser():
        sys.exit("The tests need Chromium or Chrome: install one, or set POLARITY_BROWSER to it.")


def has_postgresql() -> bool:
    return bool(shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb")))


def install_with_apt() -> None:
    # The tests run on any Chromium, but this one is the cheapest.
    if not shutil.which(BROWSERS[0]):
        apt_install(BROWSERS[0], "fonts-dejavu-core")
    if not has_postgresql():
        apt_install("postgresql")


def require_postgresql() -> None:
    if not has_postgresql():
        sys.exit(
            "The storage tests need PostgreSQL's programs on PATH: "
            "sudo apt-get install postgresql, or brew install postgresql."
        )


def install_other_browsers() -> None:
    missing = [program for program in OTHER_BROWSERS if not shutil.which(program)]
    packages = sorted({package for program in missing for package in OTHER_BROWSERS[program]})
    if missing and not apt_install(*packages):
        sys.exit(
            f"The full tests need {', '.join(missing)}. "
            f"On Debian: sudo apt-get install {' '.join(packages)}"
        )


def install_geckodriver() -> None:
    """Debian 12 has no package for it."""
    if shutil.which("geckodriver") or (CONDA_TOOLS / "bin/geckodriver").exists():
        return
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if not conda:
        sys.exit("The full tests need geckodriver on PATH, or micromamba or conda to install it.")
    create = [conda, "create", "--yes", "--quiet", "--prefix", str(CONDA_TOOLS)]
    subprocess.run([*create, "--override-channels", "-c", "conda-forge", "geckodriver"], check=True)


if __name__ == "__main__":
    install_with_apt()
    if "--apt" not in sys.argv[1:]:
        install_browser()
        require_postgresql()
    if "--full" in sys.argv[1:]:
        install_other_browsers()
        install_geckodriver()
