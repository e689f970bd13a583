"""The words that a score sheet may hold, in all the languages at once."""

import unicodedata
from typing import Literal

from polarity.texts import LANGUAGES, read_texts

_PLAIN_CHARACTERS = {
    **dict.fromkeys(map(ord, "‐‑‒–—−"), "-"),
    **dict.fromkeys(map(ord, "\"'`«»‹›“”„‘’"), ""),
    # Full-width forms. NFKC would do these too, but it also turns 3² into 32.
    **{code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)},
}
_TEXTS = [read_texts(language, "sheet") for language in LANGUAGES]


def fold(cell: str) -> str:
    """The cell without case, accents, quotation marks, stray spaces or invisible characters."""
    letters = unicodedata.normalize("NFD", cell.casefold())
    visible = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(visible.translate(_PLAIN_CHARACTERS).split())


def words_for(meaning: str, where: Literal["headings", "cells"] = "cells") -> frozenset[str]:
    """Each is folded."""
    return frozenset(fold(word) for texts in _TEXTS for word in texts[where][meaning])
