"""Writing a score sheet that spreadsheets open safely and `polarity score` reads back."""

import csv
import io
import re
from typing import Literal

from polarity.game.model.log import FinalCount

Language = Literal["en", "fr"]

_WORDS = {
    "en": {"header": "name bet hand eliminated", "white": "white", "black": "black", "yes": "yes"},
    "fr": {"header": "nom pari main éliminé", "white": "blanc", "black": "noir", "yes": "oui"},
}
# What a spreadsheet would take for a formula, a number or a date, and the same once escaped.
_NOT_TEXT = re.compile(r"'*[-=+@＝＋－＠\d]")


def as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(name) else name


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell) else cell


def write_sheet(count: FinalCount, language: Language) -> bytes:
    finishers, towers = count.finishers, count.towers
    words, text = _WORDS[language], io.StringIO()
    # A French spreadsheet splits at semicolons. Names are quoted, whichever is used to read them.
    writer = csv.writer(text, delimiter=";" if language == "fr" else ",", quoting=csv.QUOTE_ALL)
    options = f"--white {towers.white} --black {towers.black}"
    for name, value in count.rules.departures(len(finishers)).items():
        options += f" --discs {value}" if name == "discs" else f" --rule {name}={value}"
    writer.writerow([f"Polarity: {options}"])
    writer.writerow(words["header"].split())
    in_order = len({finisher.out for finisher in finishers} - {None}) > 1
    for finisher in finishers:
        bet, out = finisher.bet, finisher.out
        backed = f"{bet.number} {words[bet.colour]}" if bet else words.get(finisher.colour or "")
        eliminated = "" if out is None else out + 1 if in_order else words["yes"]
        writer.writerow([as_text(finisher.name), backed, finisher.hand, eliminated])
    return text.getvalue().encode("utf-8-sig")
