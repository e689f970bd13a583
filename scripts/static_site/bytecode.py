"""Compiles Python ahead of time. Bytecode is particular to a version, so Pyodide itself does it."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from static_site.cache import FOLDER, key_of
from static_site.downloads import PYODIDE, Files, pyodide_version

COMPILER = Path(__file__).with_name("compiler.py")
RUN_IN_PYODIDE = """
const { loadPyodide } = require(process.argv[1]);
loadPyodide().then((python) => {
  python.mountNodeFS("/job", process.argv[2]);
  python.runPython(require("node:fs").readFileSync(process.argv[3], "utf8"));
}).catch((error) => { console.error(error.message); process.exit(1); });
"""


class Module(NamedTuple):
    bytecode: bytes
    imports: list[str]
    """Every name that it may import, in a function or not. Some are not those of modules."""


def compile_all(sources: Files) -> dict[str, Module]:
    """By the path of each source, such as `json/decoder.py`."""
    folder = FOLDER / "bytecode" / key_of(COMPILER, pyodide_version())
    folder.mkdir(parents=True, exist_ok=True)
    kept = {path: folder / key_of(path, source) for path, source in sources.items()}
    if missing := [path for path in sources if not kept[path].exists()]:
        with tempfile.TemporaryDirectory(dir=folder) as job:
            for path in missing:
                Path(job, kept[path].name).write_bytes(path.encode() + b"\n" + sources[path])
            subprocess.run(["node", "-e", RUN_IN_PYODIDE, PYODIDE, job, COMPILER], check=True)
            for path in missing:
                Path(job, kept[path].name).replace(kept[path])
    return {path: _read(file) for path, file in kept.items()}


def _read(file: Path) -> Module:
    imports, _, bytecode = file.read_bytes().partition(b"\n")
    return Module(bytecode, json.loads(imports))
