"""Writing the file that a command was asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from polarity.formats.errors import FormatError
from polarity.formats.saving import check_replaceable, replace_file


def check_writable(out: Path, what: str) -> None:
    """Before the work is done, not after."""
    with _explaining(out, what):
        check_replaceable(out)


def save(out: Path, data: bytes, what: str) -> None:
    with _explaining(out, what):
        replace_file(out, data)


@contextmanager
def _explaining(out: Path, what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FormatError(f"the {what} cannot be saved as {str(out)!r}: {error.strerror}") from None
