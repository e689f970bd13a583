"""Building the package, and fresh environments to install it in."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from support.project import ROOT


def build_wheel(folder):
    """By way of the source distribution, which has the page but not its source.

    From a copy, as building replaces the page that other tests are serving.
    """
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    copy = folder / "checkout"
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, copy], check=True)
    return next(folder.glob("*.whl"))


class FreshEnvironment:
    def __init__(self, folder, *, with_pip=False):
        venv.create(folder / "env", with_pip=with_pip)
        self.programs = folder / "env" / Path(sys.executable).parent.name
        self.outside = {"cwd": folder, "env": {**os.environ, "PYTHONPATH": ""}}
        """For a process that must not see the checkout."""

    def run(self, program, *arguments, **options):
        command = [self.programs / program, *arguments]
        return subprocess.run(command, check=True, **self.outside, **options)
