"""Keeping compiled kernels on disk. A damaged or full cache only costs compiling them again."""

import hashlib
import pickle
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
import platformdirs
from numba.core import caching, serialize


def _cache_folder() -> Path:
    """Numba notices edits to a function's own file only, so key the folder on all of them."""
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    key = hashlib.sha256(sources + numba.__version__.encode()).hexdigest()[:16]
    return platformdirs.user_cache_path("polarity") / "kernels" / key


CACHE_FOLDER = _cache_folder()


class _WithChecksum(caching.CompileResultCacheImpl):  # type: ignore[misc]
    """Damaged machine code would load, and then crash the process or give wrong forces."""

    def reduce(self, compiled: Any) -> tuple[bytes, bytes]:
        data = serialize.dumps(super().reduce(compiled))
        return hashlib.sha256(data).digest(), data

    def rebuild(self, target_context: Any, stored: tuple[bytes, bytes]) -> Any:
        checksum, data = stored
        if hashlib.sha256(data).digest() != checksum:
            raise ValueError("a cached kernel is damaged")
        return super().rebuild(target_context, pickle.loads(data))


class _ForgivingCache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _WithChecksum

    def load_overload(self, signature: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(signature, target_context)
        except Exception:  # A damaged pickle can raise anything.
            try:
                self.flush()  # Saving reads the index too.
            except OSError:
                self.disable()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


def keep_in(folder: Path, dispatcher: Any) -> None:
    """Cache a Numba function in `folder`. If that cannot be written, it compiles at each start."""
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        cache = _ForgivingCache(dispatcher.py_func)
    except RuntimeError:  # Numba found nowhere to write.
        return
    finally:
        numba.config.CACHE_DIR = theirs
    # The folders that Numba falls back on are not keyed on our sources, and would go stale.
    if Path(cache.cache_path).is_relative_to(folder):
        dispatcher._cache = cache
