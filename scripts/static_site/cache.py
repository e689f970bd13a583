"""What slow steps made, kept under a hash of everything that they read."""

import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock

ROOT = Path(__file__).resolve().parents[2]
FOLDER = platformdirs.user_cache_path("polarity") / "site"


def key_of(*inputs: bytes | str | Path) -> str:
    """A path counts for its content, so that every checkout shares the cache."""
    whole = hashlib.sha256()
    for each in inputs:
        data = each.read_bytes() if isinstance(each, Path) else each
        whole.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return whole.hexdigest()[:24]


def cached(kind: str, key: str, make: Callable[[Path], object]) -> Path:
    """The file that `make` writes to the path it is given. One that was cut short is not kept."""
    kept = FOLDER / kind / key
    kept.parent.mkdir(parents=True, exist_ok=True)
    if not kept.exists():
        with FileLock(f"{kept}.lock"), tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
            if not kept.exists():
                make(made := Path(scratch) / key)
                made.replace(kept)
    return kept
