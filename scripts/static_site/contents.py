"""Which Python files the site ships, and in which of its archives."""

import re
import sys
from collections.abc import Iterable
from fnmatch import translate
from pathlib import Path

from static_site.bytecode import Module, compile_all
from static_site.cache import ROOT
from static_site.downloads import PYODIDE, Files, files_in, wheel

# The packages from PyPI in each archive. An archive also holds the standard modules they import.
PACKAGES = {
    "libraries": [
        "annotated-types",
        "charset-normalizer",
        "pydantic",
        "pydantic-core",
        "typing-extensions",
        "typing-inspection",
    ],
    "numpy": ["numpy"],
}

# The site has every module in these folders, and whatever of ours they import.
ROOTS = ("polarity/browser/", "polarity/rooms/", "polarity/bots/players/")

# Standard modules that are imported from C or by a computed name, where no search can see it.
UNSEEN = """
    _pyodide.docstring _pyodide._importhook _pyodide._future_helper _pyodide.jsbind
    pyodide pyodide.code
    pyodide.console pyodide.ffi pyodide.ffi.wrappers pyodide.webloop pyodide._package_loader
    pyodide._state _sysconfigdata__emscripten_wasm32-emscripten _pylong _strptime copyreg
    encodings.ascii encodings.cp437 encodings.cp1252 encodings.latin_1 encodings.mac_roman
    encodings.idna encodings.raw_unicode_escape encodings.unicode_escape encodings.utf_8
    encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le encodings.utf_32
    encodings.utf_32_be encodings.utf_32_le importlib.readers
""".split()  # noqa: SIM905

# Files of the libraries that play never needs, although other files may name them.
LEFT_OUT = """
    *.dist-info/* */tests/* */__main__.py *.pyi *.pxd *.typed *.a *.h *.c *.ini *.pc *.md */LICENSE
    pydantic/v1/* pydantic/mypy.py pydantic/experimental/pipeline.py pydantic/color.py
    charset_normalizer/cli/* charset_normalizer/*.so
    numpy/_pyinstaller/* numpy/char/* numpy/conftest.py numpy/core/* numpy/ctypeslib/* numpy/doc/*
    numpy/f2py/* numpy/fft/* numpy/testing/* numpy/random/_examples/*
    numpy/_core/include/* numpy/_core/*_tests.* numpy/_core/_simd.* numpy/linalg/lapack_lite.*
    numpy/lib/recfunctions.py numpy/ma/mrecords.py numpy/ma/testutils.py
    _pydatetime.py _pyio.py _pyrepl/* argparse.py bdb.py doctest.py ftplib.py http/* optparse.py
    multiprocessing/* concurrent/futures/process.py concurrent/futures/interpreter.py
    concurrent/interpreters/* pdb.py plistlib.py pydoc.py sqlite3/* tarfile.py unittest/*
    urllib/request.py xmlrpc/* xml/dom/*
""".split()  # noqa: SIM905
_LEFT_OUT = re.compile("|".join(map(translate, LEFT_OUT)))


def python_archives() -> dict[str, Files]:
    """The files of each archive, by their path under Python's library folder."""
    standard, ours = _wanted(files_in(PYODIDE / "python_stdlib.zip")), _our_files()
    archives = {
        name: _wanted({path: data for each in packages for path, data in _files_of(each).items()})
        for name, packages in PACKAGES.items()
    }
    everything = [each for files in (standard, ours, *archives.values()) for each in files.items()]
    modules = compile_all({path: source for path, source in everything if path.endswith(".py")})

    def reached(names: Iterable[str], among: Files) -> Files:
        paths = _reached(names, {path: modules[path] for path in among if path in modules})
        return {path: among[path] for path in paths}

    def imported_by(files: Files) -> list[str]:
        return [name for path in files if path in modules for name in modules[path].imports]

    roots = [path.removesuffix(".py").replace("/", ".") for path in ours if path.startswith(ROOTS)]
    code = reached(roots, ours)
    check_imports({path: modules[path] for path in code}, [standard, ours, *archives.values()])
    archives["polarity"] = code | _data_for(code, ours)
    at_start = reached([*UNSEEN, *imported_by(code | archives["libraries"])], standard)
    later = reached(imported_by(archives["numpy"]), standard)
    archives["libraries"] |= at_start
    archives["numpy"] |= {path: data for path, data in later.items() if path not in at_start}
    return {
        name: dict(
            (f"{path}c", modules[path].bytecode) if path in modules else (path, data)
            for path, data in files.items()
        )
        for name, files in archives.items()
    }


def _files_of(package: str) -> Files:
    return files_in(wheel(package))


def _our_files() -> Files:
    source = ROOT / "src"
    paths = [path for path in (source / "polarity").rglob("*") if path.is_file()]
    files = {path.relative_to(source).as_posix(): path for path in paths if path.suffix != ".pyc"}
    for stand_in in Path(__file__).with_name("stand_ins").glob("*.py"):
        files[f"polarity/physics/kernels/{stand_in.name}"] = stand_in
    return {name: path.read_bytes() for name, path in files.items()}


def _data_for(code: Files, ours: Files) -> Files:
    """Every file but Python, in each of our packages that has any of its code on the site."""
    packages = {path.split("/")[1] for path in code}
    return {
        path: data
        for path, data in ours.items()
        if path.split("/")[1] in packages and not path.endswith(".py") and "/." not in path
    }


def check_imports(code: dict[str, Module], available: list[Files]) -> None:
    """Natively such an import would work, and only a player would find that it fails."""
    known = {re.split(r"[./]", path)[0] for files in available for path in files}
    known |= sys.stdlib_module_names
    for path, module in sorted(code.items()):
        for name in module.imports:
            if name.partition(".")[0] not in known or any(map(_LEFT_OUT.match, _paths_of(name))):
                raise SystemExit(
                    f"{path} runs on the site and imports {name}, which the site does not have. "
                    "See PACKAGES and LEFT_OUT in scripts/static_site/contents.py"
                )


def _paths_of(name: str) -> list[str]:
    """The files that importing it may run."""
    parts = name.split(".")
    stems = ["/".join(parts[: end + 1]) for end in range(len(parts))]
    return [stem + ending for stem in stems for ending in (".py", "/__init__.py")]


def _wanted(files: Files) -> Files:
    return {path: data for path, data in files.items() if not _LEFT_OUT.match(path)}


def _reached(names: Iterable[str], modules: dict[str, Module]) -> set[str]:
    """The paths of those `modules` that importing the `names` may lead to."""
    reached: set[str] = set()
    waiting = list(names)
    while waiting:
        for path in _paths_of(waiting.pop()):
            if path in modules and path not in reached:
                reached.add(path)
                waiting += modules[path].imports
    return reached
