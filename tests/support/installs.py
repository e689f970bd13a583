"""Building the package, and fresh environments to install it in."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from numba.core.caching import UserProvidedCacheLocator
from support.project import ROOT

from polarity.physics.disc_set import DiscSet
from polarity.physics.kernels import cache
from polarity.physics.warm_up import warm_up


def build_wheel(folder):
    """By way of the source distribution, from a copy in which the page is already built.

    With `web/` beside it, building would replace the page that other tests are serving.
    """
    copy = folder / "checkout"
    left_out = shutil.ignore_patterns("__pycache__")
    for name in ("src", "scripts"):
        shutil.copytree(ROOT / name, copy / name, ignore=left_out)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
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

    def borrow_kernels(self):
        """Numba keeps compiled code by the source's folder, and checks that the source matches."""
        asked = f"import {cache.__name__} as cache; print(cache.__file__)"
        installed = self.run("python", "-c", asked, stdout=subprocess.PIPE, text=True).stdout
        ours, theirs = (
            cache.CACHE_FOLDER / UserProvidedCacheLocator.get_suitable_cache_subpath(file)
            for file in (cache.__file__, installed.strip())
        )
        warm_up(DiscSet())
        shutil.copytree(ours, theirs, dirs_exist_ok=True)
