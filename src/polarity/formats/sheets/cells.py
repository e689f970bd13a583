"""What one cell of a score sheet means, in French or English."""

import re
import unicodedata
from decimal import Decimal

from polarity.formats.errors import FormatError
from polarity.rules.pieces import Colour

_LONGEST_CELL = 200
_LONGEST_QUOTE = 40

_COLOURS: dict[Colour, tuple[str, ...]] = {
    "white": ("white", "whites", "blanc", "blancs", "blanche", "blanches", "w"),
    "black": ("black", "blacks", "noir", "noirs", "noire", "noires", "n"),
}
_NUMBER_WORDS = (
    ("zero", "none", "empty", "aucun", "vide"),
    ("one", "un", "une"),
    ("two", "deux"),
    ("three", "trois"),
    ("four", "quatre"),
    ("five", "cinq"),
    ("six",),
)
_FILLERS = ("disc", "discs", "disk", "disks", "disque", "disques", "x", "on", "sur")
_YES = ("yes", "y", "oui", "o", "true", "vrai", "x", "✓", "✔", "☑", "✅")
_OUT = ("eliminated", "elimine", "eliminee", "elimine(e)", "out", "resigned", "abandon")
_NO = ("no", "n", "non", "false", "faux", "☐", "")
_NOTHING = ("n/a", "na", "null", "nan")

_PLAIN_CHARACTERS = {
    **dict.fromkeys(map(ord, "‐‑‒–—−"), "-"),
    **dict.fromkeys(map(ord, "\"'`«»‹›“”„‘’"), ""),
    # Full-width forms. NFKC would do these too, but it also turns 3² into 32.
    **{code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)},
}
# A dash is a minus sign only at the start: in "white-4" it is a separator.
_TOKEN = re.compile(r"(?:^[-+])?\d+(?:[.,]\d+)*|[^\W\d_]+|[^\s_,:/()×*.-]")
# Three zeros are left out: 1,000 and 1.000 are each a thousand somewhere.
_WHOLE_NUMBER = re.compile(r"([-+]?\d{1,9})(?:[.,]00?)?")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,18})?e\+?0?\d")
_ORDINAL = re.compile(r"(\d) ?(?:st|nd|rd|th|er|re|ere|e|eme)")


def fold(cell: str) -> str:
    """The cell without case, accents, quotation marks, stray spaces or invisible characters."""
    letters = unicodedata.normalize("NFD", cell.casefold())
    visible = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(visible.translate(_PLAIN_CHARACTERS).split())


def quoted(cell: str) -> str:
    """The cell as a message shows it."""
    text = " ".join(cell.split())
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def is_blank(cell: str) -> bool:
    text = fold(cell)
    return not text.strip("-") or text in _NOTHING


def names_colour(cell: str) -> bool:
    return any(_colour(token) for token in _TOKEN.findall(fold(cell)))


def says_eliminated(cell: str) -> bool:
    return fold(cell) in _OUT


def read_bet(cell: str) -> tuple[Colour | None, int | None]:
    """The colour and the number in a cell. A sheet may give them in separate columns."""
    if is_blank(cell):
        return None, None
    tokens = _tokens(cell)
    if "b" in tokens:
        raise FormatError(f"the B in {quoted(cell)} could be black or blanc; write the colour out")
    colours = [colour for token in tokens if (colour := _colour(token))]
    numbers = [number for token in tokens if (number := _number(token)) is not None]
    if not tokens or len(colours) + len(numbers) < len(tokens):
        raise FormatError(f"{quoted(cell)} is not a bet; write it as '4 white' or '6 noir'")
    if len(colours) > 1 or len(numbers) > 1:
        raise FormatError(f"{quoted(cell)} holds more than one bet; keep one number and one colour")
    return next(iter(colours), None), next(iter(numbers), None)


def read_hand(cell: str) -> int | None:
    if is_blank(cell):
        return None
    number = _lone_number(cell)
    if number is None:
        raise FormatError(f"the hand must be a whole number of discs, not {quoted(cell)}")
    return number


def read_eliminated(cell: str) -> int | bool:
    """True or False, or the player's place in the order of elimination, from 1."""
    text = fold(cell).rstrip(".!")
    if text in _YES or text in _OUT:
        return True
    if text in _NO or is_blank(cell):
        return False
    ordinal = _ORDINAL.fullmatch(text)
    place = int(ordinal[1]) if ordinal else _lone_number(cell)
    if place is None or place < 0:
        raise FormatError(f"eliminated must be yes, no or empty, not {quoted(cell)}")
    return place or False


def _tokens(cell: str) -> list[str]:
    text = fold(cell)
    # Nothing is skipped in ".5", which is no 5.
    if len(text) > _LONGEST_CELL or text.startswith((".", ",")):
        return []
    return [token for token in _TOKEN.findall(text) if token not in _FILLERS]


def _colour(token: str) -> Colour | None:
    return next((colour for colour, words in _COLOURS.items() if token in words), None)


def _number(token: str) -> int | None:
    if match := _WHOLE_NUMBER.fullmatch(token):
        return int(match[1])
    if _SCIENTIFIC.fullmatch(token):
        value = Decimal(token.replace(",", "."))
        return int(value) if value == int(value) else None
    return next((number for number, words in enumerate(_NUMBER_WORDS) if token in words), None)


def _lone_number(cell: str) -> int | None:
    words = [word for word in fold(cell).split() if word not in _FILLERS]
    return _number(words[0]) if len(words) == 1 else None
