"""Whatever happens to the cache of compiled kernels, they still run. A tiny one stands for all."""

import errno

import numba
import pytest
from numba.core.caching import IndexDataCacheFile

from polarity.physics.kernels import jit
from polarity.physics.kernels.cache import keep_in


def triple(number):
    return 3 * number


def start(folder):
    """As a new process would. Returns whether the kernel came from the cache."""
    kernel = numba.njit(triple)
    keep_in(folder, kernel)
    assert kernel(14) == 42
    return bool(kernel.stats.cache_hits)


def zeros_in_the_machine_code(data):
    """The pickle round it stays valid."""
    return data[:400] + bytes(400) + data[800:]


@pytest.mark.parametrize(
    ("suffix", "damage"),
    [
        ("nbc", lambda data: b""),
        ("nbc", lambda data: data[: len(data) // 2]),
        ("nbc", zeros_in_the_machine_code),
        ("nbi", lambda data: b""),
        ("nbi", lambda data: bytes(len(data))),
    ],
)
def test_a_damaged_file_is_compiled_again_and_replaced(tmp_path, suffix, damage):
    assert not start(tmp_path)
    [path] = tmp_path.rglob(f"*.{suffix}")
    path.write_bytes(damage(path.read_bytes()))
    assert [start(tmp_path), start(tmp_path)] == [False, True]


@pytest.mark.parametrize("saving", ["_save_index", "_save_data"])
def test_a_full_disk_means_compiling_until_there_is_room(tmp_path, monkeypatch, saving):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    start(tmp_path)
    next(tmp_path.rglob("*.nbi")).write_bytes(b"")
    next(tmp_path.rglob("*.nbc")).unlink()
    with monkeypatch.context() as full:
        full.setattr(IndexDataCacheFile, saving, fail)
        assert [start(tmp_path), start(tmp_path)] == [False, False]
    assert [start(tmp_path), start(tmp_path)] == [False, True]


def test_a_folder_that_cannot_be_made_means_no_cache_rather_than_one_elsewhere(tmp_path):
    (tmp_path / "file").touch()
    assert [start(tmp_path / "file" / "cache") for _ in range(2)] == [False, False]


def test_the_process_that_compiles_runs_the_machine_code_that_it_caches():
    """If an inner kernel had code of its own, Numba would call that, and round differently."""
    inner = jit.kernel(triple)
    outer = numba.njit(lambda number: inner(number))
    assert outer(14) == 42
    [compiled] = inner.overloads.values()
    assert f"{compiled.fndesc.mangled_name}:" not in compiled.library.get_asm_str()
    plain = numba.njit(triple)
    plain(1)
    [compiled] = plain.overloads.values()
    assert f"{compiled.fndesc.mangled_name}:" in compiled.library.get_asm_str()
