"""Writing the file that a command was asked for."""

import os
from pathlib import Path

from polarity.formats.errors import FormatError


def check_writable(out: Path, what: str) -> None:
    """Before the work is done, not after."""
    if out.is_dir():
        cause = "it is a folder"
    elif not out.parent.is_dir():
        cause = "its folder does not exist"
    elif not os.access(out if out.exists() else out.parent, os.W_OK):
        cause = "permission denied"
    else:
        return
    raise _refusal(out, what, cause)


def save(out: Path, data: bytes, what: str) -> None:
    try:
        out.write_bytes(data)
    except OSError as error:
        raise _refusal(out, what, str(error.strerror)) from None


def _refusal(out: Path, what: str, cause: str) -> FormatError:
    return FormatError(f"the {what} cannot be saved as {str(out)!r}: {cause}")
