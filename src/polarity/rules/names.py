"""What a player may be called."""

import re
import unicodedata
from collections.abc import Iterable

from polarity.rules.errors import BadValueError, RuleError

LONGEST_NAME = 40

# Letters and symbols that are drawn as a gap, or as nothing, depending on the typeface.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
# Marks that draw nothing: the grapheme joiner, two Khmer vowels and the variation selectors.
_SILENT_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# After a black flag, tag characters are not invisible: they say whose flag it is.
_FLAG_OR_CHARACTER = re.compile("\U0001f3f4[\U000e0020-\U000e007f]+|.")


def clean_name(name: str, taken: Iterable[str] = ()) -> str:
    """A new name, without stray spaces. Winners are listed by name, so no two may look alike."""
    taken = list(taken)
    name = stored_name(name, taken)
    if not _as_seen(name, ""):
        raise BadValueError("bad_name", "a name cannot be empty")
    for other in taken:
        if any(_as_seen(name, blank) == _as_seen(other, blank) for blank in ("", " ")):
            raise RuleError("name_taken", f"two players are called {other!r}")
    return name


def stored_name(name: str, taken: Iterable[str] = ()) -> str:
    """A name in a log. Saved games must always pass this, so stricter checks go in `clean_name`."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not name:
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


def _as_seen(name: str, blank: str) -> str:
    parts = _FLAG_OR_CHARACTER.findall(_SILENT_MARKS.sub("", _BLANKS.sub(blank, name)))
    visible = "".join(part for part in parts if unicodedata.category(part[0]) != "Cf")
    return unicodedata.normalize("NFC", " ".join(visible.split())).casefold()
