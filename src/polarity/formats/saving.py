"""Writing a user's file, whole or not at all."""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

_STDOUT_AND_STDERR = (1, 2)


def replace_file(path: Path, data: bytes) -> None:
    """On an `OSError`, the file that was there is untouched.

    A symbolic link is followed, and the file keeps its permissions and its owner. A pipe, a
    device or the program's own output cannot be replaced, so it is written to.
    """
    try:
        check_replaceable(path)
        if (output := _own_output(path)) is not None:
            # Opening it again would start from the top, over whatever else is printed there.
            with open(output, "wb", closefd=False) as stream:
                stream.write(data)
        elif _is_stream(path):
            path.write_bytes(data)
        else:
            _write_beside_then_rename(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def check_replaceable(path: Path) -> None:
    """Raise the `OSError` that can be foreseen, so that work is not done for nothing."""
    if path.is_dir():
        raise OSError(errno.EISDIR, "it is a folder")
    if _own_output(path) is not None:
        return
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "permission denied")
    if _is_stream(path):
        return
    folder = Path(os.path.realpath(path)).parent
    if not folder.is_dir():
        raise OSError(errno.ENOENT, "its folder does not exist")
    if not os.access(folder, os.W_OK):
        raise OSError(errno.EACCES, "permission denied in its folder")


def _own_output(path: Path) -> int | None:
    for descriptor in _STDOUT_AND_STDERR:
        with suppress(OSError):
            if path.is_file() and os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


def _is_stream(path: Path) -> bool:
    is_descriptor = os.path.realpath(path.parent) == os.path.realpath("/dev/fd")
    return is_descriptor or (path.exists() and not path.is_file())


def _write_beside_then_rename(target: Path, data: bytes) -> None:
    draft = target.with_name(f".polarity-{uuid4().hex}.draft")
    try:
        with draft.open("xb") as file:
            with suppress(FileNotFoundError):
                _copy_access(target.stat(), draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _copy_access(old: os.stat_result, draft: Path) -> None:
    """As far as this user may, and as far as the disk keeps them: a FAT memory stick does not."""
    if hasattr(os, "chown"):
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(draft, owner, group)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))
