"""What one cell of a score sheet means, in French or English."""

import re
from decimal import Decimal

from polarity.formats.errors import FormatError
from polarity.formats.sheets.words import fold, words_for
from polarity.rules.pieces import COLOURS, Colour

_LONGEST_CELL = 200
_LONGEST_QUOTE = 40

_COLOURS = {colour: words_for(colour) for colour in COLOURS}
_NUMBER_WORDS = [words_for(str(number)) for number in range(7)]
_FILLERS = words_for("skipped")
_YES = words_for("yes") | {"x", "✓", "✔", "☑", "✅"}
_OUT = words_for("out")
_NO = words_for("no") | {"☐", ""}
_NOTHING = ("n/a", "na", "null", "nan")

# A dash is a minus sign only at the start: in "white-4" it is a separator.
_TOKEN = re.compile(r"(?:^[-+])?\d+(?:[.,]\d+)*|[^\W\d_]+|[^\s_,:/()×*.-]")
# Three zeros are left out: 1,000 and 1.000 are each a thousand somewhere.
_WHOLE_NUMBER = re.compile(r"([-+]?\d{1,9})(?:[.,]00?)?")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,18})?e\+?0?\d")
_ORDINAL = re.compile(rf"(\d) ?(?:{'|'.join(map(re.escape, words_for('ordinal')))})")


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
    number = lone_number(cell)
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
    place = int(ordinal[1]) if ordinal else lone_number(cell)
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


def lone_number(cell: str) -> int | None:
    words = [word for word in fold(cell).split() if word not in _FILLERS]
    return _number(words[0]) if len(words) == 1 else None
