"""What `make site` ships, and what it refuses to build."""

import gzip
import json
import re
import subprocess
import sys

import llvmlite.binding as llvm
import numba
import pytest
from static_site import cache, contents, kernels
from static_site.bytecode import Module
from support.project import ROOT
from support.site_runtime import files_in

MOST_BYTES = 10_000_000


def test_the_whole_site_is_within_10_mb_compressed(site_folder):
    files = [path for path in site_folder.rglob("*") if path.is_file()]
    sizes = [
        path.stat().st_size if path.suffix == ".bin" else len(gzip.compress(path.read_bytes()))
        for path in files
    ]
    assert sum(sizes) <= MOST_BYTES


def test_data_files_come_with_the_code_and_the_servers_page_does_not(site_folder):
    names = files_in(*site_folder.glob("engine/polarity-*.bin"))
    assert {"polarity/physics/default_rounding.npz", "polarity/texts/fr/sheet.toml"} < set(names)
    assert [name for name in names if name.startswith("polarity/server/")] == []


def test_every_library_has_its_licence_on_the_page_that_lists_them(site_folder):
    listed = re.findall(
        r'href="(.+?)">(\S+?)[ <]', (site_folder / "licences/index.html").read_text()
    )
    texts = {name: (site_folder / "licences" / file).read_text("utf-8") for file, name in listed}
    libraries = [package for packages in contents.PACKAGES.values() for package in packages]
    libraries += json.loads((ROOT / "web/package.json").read_bytes())["dependencies"]
    assert [name for name in libraries if len(texts.get(name, "")) < 500] == []
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in texts["Python"]
    assert "3.2. Distribution of Executable Form" in texts["Pyodide"]
    assert "github.com/pyodide/pyodide" in texts["Pyodide"]


@pytest.mark.parametrize("name", ["scipy.special.expit", "numba", "sqlite3", "numpy.fft.fft"])
def test_an_import_that_would_fail_on_the_site_stops_the_build(name):
    code = {"polarity/bots/clever.py": Module(b"", ["json", "math", "numpy.linalg", name])}
    with pytest.raises(SystemExit, match=f"polarity/bots/clever.py .* imports {name},"):
        contents.check_imports(code, [{"json/__init__.py": b"", "numpy/__init__.py": b""}])


def test_an_entry_point_that_is_never_warmed_up_stops_the_build():
    @numba.njit
    def forgotten(number):
        return number

    with pytest.raises(SystemExit, match=r"kernel \S+forgotten: physics/warm_up.py must call it"):
        kernels.only_overloads([forgotten])


def test_a_kernel_that_needs_numbas_own_library_stops_the_build():
    needs = "declare double @hypot(double, double)\ndeclare double @numba_gamma(double)"
    with pytest.raises(SystemExit, match=r"does not have: \['numba_gamma'\]"):
        kernels.check_needs(llvm.parse_assembly(needs))


def test_a_step_that_fails_leaves_nothing_in_the_cache(tmp_path, monkeypatch):
    def fail(path):
        path.write_text("half")
        raise OSError

    monkeypatch.setattr(cache, "FOLDER", tmp_path)
    with pytest.raises(OSError):  # noqa: PT011
        cache.cached("step", "key", fail)
    assert cache.cached("step", "key", lambda path: path.write_text("whole")).read_text() == "whole"
    assert cache.cached("step", "key", fail).read_text() == "whole"


def test_a_folder_that_holds_other_things_is_not_built_over(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    command = [sys.executable, ROOT / "scripts/build_site.py", tmp_path]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 1
    assert "is not an earlier site" in run.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
