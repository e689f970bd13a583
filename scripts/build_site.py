"""Builds the static site. docs/programmers/site.md describes the steps."""

import argparse
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from static_site.cache import ROOT
from static_site.engine import write_engine
from static_site.licences import write_licences


def build_site(folder: Path) -> None:
    if folder.is_dir() and any(folder.iterdir()) and not (folder / "engine/manifest.json").exists():
        raise SystemExit(f"{folder} is not an earlier site, and building there would empty it")
    with tempfile.TemporaryDirectory() as public:
        write_engine(Path(public, "engine"))
        write_licences(Path(public, "licences"))
        places = {"POLARITY_ENGINE": public, "POLARITY_SITE": str(folder.resolve())}
        command = [shutil.which("npm") or "npm", "run", "--silent", "build:site"]
        if subprocess.run(command, cwd=ROOT / "web", env=os.environ | places).returncode:
            raise SystemExit("The site's page could not be built")
    print(f"The site is in {folder}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=ROOT / "site")
    build_site(parser.parse_args().folder)
