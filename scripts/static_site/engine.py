"""Writes the engine's archives, and the manifest that web/src/engine/runtime.ts loads them by."""

import hashlib
import io
import json
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from zstandard import ZstdCompressor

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
# Gzip, which browsers can unpack themselves, gives 2 MB more. Higher levels are slow to build.
LEVEL = 16


def write_engine(folder: Path) -> None:
    folder.mkdir(parents=True)
    with ThreadPoolExecutor() as pool:
        kernels = pool.submit(compiled_kernels)
        archives = python_archives() | {"interpreter": _interpreter()}
        written = {name: _write(folder, name, files) for name, files in archives.items()}
        library = {f"polarity/physics/kernels/{MODULE}.so": kernels.result()}
        written["kernels"] = _write(folder, "kernels", library)
    manifest = {stage: [written[name] for name in names] for stage, names in STAGES.items()}
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2))


def _interpreter() -> Files:
    files = {name: (PYODIDE / name).read_bytes() for name in INTERPRETER}
    # With no packages in its list, Pyodide has nothing to fetch from anywhere.
    return files | {
        "pyodide-lock.json": json.dumps({"info": pyodide_info(), "packages": {}}).encode()
    }


def _write(folder: Path, name: str, files: Files) -> dict[str, object]:
    """Compressed here, since a plain host may not do it."""
    tar = _tar_of(files)
    compress = ZstdCompressor(LEVEL, write_checksum=True).compress
    key = key_of(tar, str(LEVEL))
    data = cached("compressed", key, lambda path: path.write_bytes(compress(tar))).read_bytes()
    digest = hashlib.sha256(data).hexdigest()
    # Some hosts would have the browser unpack a file named .zst, before we could check it.
    file = f"{name}-{digest[:12]}.bin"
    (folder / file).write_bytes(data)
    return {"file": file, "bytes": len(data), "unpacked": len(tar), "sha256": digest}


def _tar_of(files: Files) -> bytes:
    """The same files give the same bytes."""
    tar = io.BytesIO()
    with tarfile.open(fileobj=tar, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for path, data in sorted(files.items()):
            member = tarfile.TarInfo(path)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return tar.getvalue()
