"""Finding the line of a bot's author among those of Python, its libraries and this package."""

import sysconfig
import traceback
from collections.abc import Sequence
from pathlib import Path

Place = tuple[str, int]
"""A file and a line."""

INSTALLED = ("site-packages", "dist-packages")
_PACKAGE = Path(__file__).parents[1]


def authors_place(stack: Sequence[Place]) -> Place | None:
    """The innermost of the author's lines, in a stack that has its outermost call first."""
    foreign = [place for place in stack if not _is_ours_or_pythons(place[0])]
    loose = [place for place in foreign if not _is_installed(place[0])]
    # A bot that was itself installed is the package that was called first.
    installed = [place for place in foreign if _top_of(place[0]) == _top_of(foreign[0][0])]
    return next(reversed(loose or installed), None)


def stack_of(error: BaseException) -> list[Place]:
    stack = [(frame.f_code.co_filename, n) for frame, n in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        stack.append((error.filename, error.lineno))
    return stack


def place_of_act(bot: object) -> Place | None:
    """Where the author's `act` begins, for a fault that no single line made."""
    code = getattr(getattr(bot, "act", None), "__code__", None)
    return authors_place([(code.co_filename, code.co_firstlineno)]) if code else None


def in_words(place: Place | None) -> str:
    """The end of a message."""
    return f" ({place[0]}, line {place[1]})" if place else ""


def explain(error: BaseException) -> str:
    text = error.msg if isinstance(error, SyntaxError) else " ".join(str(error).split())
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def _is_ours_or_pythons(file: str) -> bool:
    path = Path(file)
    is_pythons = path.is_relative_to(sysconfig.get_path("stdlib")) and not _is_installed(file)
    # Compiled extensions and generated code name files that are not there.
    return is_pythons or path.is_relative_to(_PACKAGE) or not path.is_file()


def _is_installed(file: str) -> bool:
    return _top_of(file) is not None


def _top_of(file: str) -> str | None:
    """The installed package that a file belongs to."""
    parts = Path(file).parts
    return next((parts[n + 1] for n, part in enumerate(parts[:-1]) if part in INSTALLED), None)
