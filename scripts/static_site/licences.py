"""Writes the licences of everything that the site carries, and a page that lists them."""

import json
import re
from html import escape
from importlib import metadata
from pathlib import Path

from static_site.cache import ROOT
from static_site.contents import PACKAGES
from static_site.downloads import NODE_MODULES, files_in, pyodide_version, version_of, wheel

IN_A_WHEEL = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING)")
IN_NPM = re.compile("licen[cs]e", re.IGNORECASE)
PYODIDE_NOTICE = """\
Pyodide {version} is under the Mozilla Public License 2.0, which follows. Its source is at
https://github.com/pyodide/pyodide/tree/{version}

It holds CPython (https://github.com/python/cpython), the runtime of Emscripten
(https://github.com/emscripten-core/emscripten), and the libraries that CPython is built with:
https://docs.python.org/3/license.html gives their notices.
This site compiles Python's standard library ahead of time, and leaves part of it out.

"""
PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Polarity: licences</title>
<h1>Licences</h1>
<ul>
{items}
</ul>
</html>
"""


def write_licences(folder: Path) -> None:
    # Pyodide's package has no licence file. These two pinned packages have the texts that it needs.
    mozilla = (NODE_MODULES / "axe-core/LICENSE").read_text("utf-8")
    texts = {
        "Polarity": (ROOT / "LICENSE").read_text("utf-8"),
        f"Pyodide {pyodide_version()}": PYODIDE_NOTICE.format(version=pyodide_version()) + mozilla,
        "Python": _of_wheel("typing-extensions"),
        # The compiled kernels hold parts of it.
        f"Numba {metadata.version('numba')}": _of_installed("numba"),
    }
    for package in sorted(package for packages in PACKAGES.values() for package in packages):
        texts[f"{package} {version_of(package)}"] = _of_wheel(package)
    texts |= _of_the_page()
    folder.mkdir(parents=True)
    items = []
    for title, text in texts.items():
        file = "-".join(re.findall(r"\w+", title.split()[0].lower())) + ".txt"
        # With this mark, a browser reads it as UTF-8 whatever the host says.
        (folder / file).write_text(text, "utf-8-sig")
        items.append(f'<li><a href="{file}">{escape(title)}</a></li>')
    (folder / "index.html").write_text(PAGE.format(items="\n".join(items)), "utf-8")


def _of_wheel(package: str) -> str:
    files = files_in(wheel(package))
    return _joined(package, [data for path, data in files.items() if IN_A_WHEEL.search(path)])


def _of_installed(package: str) -> str:
    files = [file for file in metadata.files(package) or [] if IN_A_WHEEL.search(file.as_posix())]
    return _joined(package, [file.read_binary() for file in files])


def _of_the_page() -> dict[str, str]:
    """From the lock file, since Vite's own list leaves out what only a worker imports."""
    locked = json.loads((ROOT / "web/package-lock.json").read_bytes())["packages"]
    texts = {}
    for path, package in locked.items():
        if path and not (package.get("dev") or package.get("devOptional")):
            name, files = path.rpartition("node_modules/")[2], (ROOT / "web" / path).iterdir()
            found = [file.read_bytes() for file in sorted(files) if IN_NPM.match(file.name)]
            texts[f"{name} {package['version']}"] = _joined(name, found)
    return texts


def _joined(package: str, licences: list[bytes]) -> str:
    if not licences:
        raise SystemExit(f"{package} has no licence file to ship with it")
    return b"\n\n".join(licences).decode()
