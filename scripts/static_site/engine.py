"""Writes the engine's archives, and the manifest that web/src/engine/runtime.ts loads them by."""

import gzip
import hashlib
import io
import json
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from static_site.cache import cached, key_of
from static_site.contents import python_archives
from static_site.downloads import PYODIDE, Files, pyodide_info
from static_site.kernels import MODULE, compiled_kernels

# What changes often has archives of its own, so that an update downloads little.
STAGES = {
    "core": ["interpreter", "libraries", "polarity"],
    "physics": ["numpy", "kernels"],
}
INTERPRETER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def write_engine(folder: Path) -> None:
    with ThreadPoolExecutor() as pool:
        kernels = pool.submit(compiled_kernels)
        archives = python_archives()
        archives["interpreter"] = _interpreter()
        packed = {name: _pack(files) for name, files in archives.items()}
        packed["kernels"] = _pack({f"polarity/physics/kernels/{MODULE}.so": kernels.result()})
    folder.mkdir(parents=True)
    manifest = {
        stage: [_write(folder, name, packed[name]) for name in names]
        for stage, names in STAGES.items()
    }
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2))


def _interpreter() -> Files:
    files = {name: (PYODIDE / name).read_bytes() for name in INTERPRETER}
    # With no packages in its list, Pyodide has nothing to fetch from anywhere.
    return files | {
        "pyodide-lock.json": json.dumps({"info": pyodide_info(), "packages": {}}).encode()
    }


def _pack(files: Files) -> bytes:
    """Compressed here, since a plain host may not do it. The same files give the same bytes."""
    plain = io.BytesIO()
    with tarfile.open(fileobj=plain, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for path, data in sorted(files.items()):
            member = tarfile.TarInfo(path)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    tar = plain.getvalue()
    packed = cached("gzip", key_of(tar), lambda path: path.write_bytes(gzip.compress(tar, mtime=0)))
    return packed.read_bytes()


def _write(folder: Path, name: str, data: bytes) -> dict[str, object]:
    digest = hashlib.sha256(data).hexdigest()
    # Some hosts would have the browser unpack a file named .gz, before we could check it.
    file = f"{name}-{digest[:12]}.bin"
    (folder / file).write_bytes(data)
    return {"file": file, "bytes": len(data), "sha256": digest}
