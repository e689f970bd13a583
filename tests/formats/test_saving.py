import os
import stat
import subprocess
import sys

import pytest
from support.full_disk import room_for

import polarity
from polarity.formats.saving import replace_file

pytestmark = pytest.mark.skipif(os.name == "nt", reason="links, modes and devices are Unix's")


@pytest.fixture
def kept(tmp_path):
    (tmp_path / "keep.json").write_bytes(b"old")
    return tmp_path / "keep.json"


@pytest.mark.parametrize(
    "write", [lambda path: replace_file(path, bytes(99)), lambda path: polarity.Game().save(path)]
)
def test_a_write_that_fails_keeps_the_old_file_and_leaves_nothing(kept, write):
    write(kept.with_name("first"))
    kept.with_name("first").unlink()
    with pytest.raises(OSError, match=r"keep\.json"), room_for(10):
        write(kept)
    assert (list(kept.parent.iterdir()), kept.read_bytes()) == ([kept], b"old")


@pytest.mark.parametrize("name", ["keep.json", "not there yet"])
def test_a_link_stays_a_link(kept, name):
    link = kept.with_name("link")
    link.symlink_to(name)
    replace_file(link, b"new")
    assert (link.is_symlink(), kept.with_name(name).read_bytes()) == (True, b"new")


def test_an_old_file_keeps_its_permissions_and_a_new_one_gets_the_usual(kept):
    usual = kept.stat().st_mode
    kept.chmod(0o640)
    replace_file(kept, b"new")
    replace_file(kept.with_name("n" * 255), b"new")
    assert stat.S_IMODE(kept.stat().st_mode) == 0o640
    assert kept.with_name("n" * 255).stat().st_mode == usual


def test_a_read_only_file_is_not_replaced(kept, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, _: path != kept)  # root may write anything
    with pytest.raises(PermissionError):
        replace_file(kept, b"new")
    assert kept.read_bytes() == b"old"


def test_a_pipe_is_written_to(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        replace_file(tmp_path / "pipe", b"new")
        assert reader.read() == b"new"


def test_stdout_keeps_what_is_printed_before_and_after(kept):
    script = (
        "from pathlib import Path; from polarity.formats.saving import replace_file;"
        "replace_file(Path('/dev/stdout'), b' saved '); print('printed')"
    )
    with kept.open("ab") as file:
        subprocess.run([sys.executable, "-c", script], stdout=file, check=True)
    assert kept.read_bytes() == b"old saved printed\n"
