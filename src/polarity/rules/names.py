"""What a player may be called."""

import unicodedata
from collections.abc import Iterable

from polarity.rules.errors import BadValueError, RuleError

LONGEST_NAME = 40


def clean_name(name: str, taken: Iterable[str] = ()) -> str:
    """The name without stray spaces. Winners are listed by name, so no two may be alike."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in name):  # invisible
        raise BadValueError("bad_name", "a name cannot be empty")
    if len(name) > LONGEST_NAME:
        raise BadValueError(
            "bad_name", f"a name has at most {LONGEST_NAME} characters, not {len(name)}"
        )
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise BadValueError("bad_name", "a name cannot hold control characters")
    if name.casefold() in (other.casefold() for other in taken):
        raise RuleError("name_taken", f"two players are called {name!r}")
    return name
