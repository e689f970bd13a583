"""What the site takes from PyPI and npm."""

import json
import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from static_site.cache import ROOT, cached, key_of

NODE_MODULES = ROOT / "web/node_modules"
PYODIDE = NODE_MODULES / "pyodide"
# Every other package has the version that the tests run on.
PINS = {
    "numpy": "2.6.0rc1",  # The first with a wheel for this Pyodide.
    "ziglang": "0.17.1",
}

Files = dict[str, bytes]


def pyodide_version() -> str:
    return str(json.loads((PYODIDE / "package.json").read_bytes())["version"])


def pyodide_info() -> dict[str, str]:
    """Its versions of Python and of the binary interface."""
    return dict(json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"])


def version_of(package: str) -> str:
    lines = re.findall(r"^(\S+)==(\S+)", (ROOT / ".ci/constraints.txt").read_text(), re.MULTILINE)
    return ({name.lower().replace("_", "-"): version for name, version in lines} | PINS)[package]


def files_in(archive: Path) -> Files:
    with ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def wheel(package: str) -> Path:
    """The package's wheel for Pyodide."""
    info = pyodide_info()
    platform = f"pyemscripten_{info['abi_version']}_wasm32"
    wanted = [f"{package}=={version_of(package)}", "--platform", platform]
    wanted += ["--python-version", info["python"]]
    return cached("wheels", key_of(*wanted), lambda path: _download(path, *wanted))


def linker() -> list[str]:
    """The command for LLVM's WebAssembly linker, which Zig's own package holds."""
    wanted = f"ziglang=={version_of('ziglang')}"

    def extract(program: Path) -> None:
        _download(archive := program.with_suffix(".zip"), wanted)
        with ZipFile(archive) as opened:
            [name] = {"ziglang/zig", "ziglang/zig.exe"}.intersection(opened.namelist())
            program.write_bytes(opened.read(name))
        program.chmod(0o755)

    return [str(cached("linker", f"zig-{key_of(wanted)}.exe", extract)), "wasm-ld"]


def _download(path: Path, *wanted: str) -> None:
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    options = ["--no-deps", "--only-binary", ":all:", "--dest", str(path.parent)]
    subprocess.run([*pip, *options, *wanted], check=True)
    [downloaded] = path.parent.glob("*.whl")
    downloaded.replace(path)
