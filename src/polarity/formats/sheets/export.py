"""Writing a score sheet that spreadsheets open safely and `polarity score` reads back."""

import csv
import io
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from polarity.formats.sheets.title import write_title
from polarity.game.model.final_count import FinalCount
from polarity.rules.ranking import rank
from polarity.texts import LANGUAGES, read_texts

if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[LANGUAGES]  # so that a route refuses the others, and its schema lists these

_COLUMNS = ("name", "bet", "hand", "eliminated", "score", "rank")
# What a spreadsheet would take for a formula, a number or a date, and the same once escaped.
_NOT_TEXT = re.compile(r"'*[-=+@＝＋－＠\d]")


def as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(name) else name


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell) else cell


def as_csv(rows: Iterable[Iterable[object]], language: Language) -> bytes:
    text, separator = io.StringIO(), read_texts(language, "sheet")["separator"]
    # Names are quoted, so that they stay whole at whichever separator a spreadsheet splits.
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def write_sheet(count: FinalCount, language: Language) -> bytes:
    finishers, towers = count.finishers, count.towers
    texts = read_texts(language, "sheet")
    words = {meaning: spellings[0] for meaning, spellings in texts["cells"].items()}
    columns = (*_COLUMNS, "order") if count.scoring.starts else _COLUMNS
    rows: list[list[object]] = [
        [write_title(towers, count.rules.departures(len(finishers)))],
        [texts["headings"][column][0] for column in columns],
    ]
    in_order = len({finisher.out for finisher in finishers} - {None}) > 1
    standings = rank(finishers, towers, count.scoring).players
    for finisher, standing in zip(finishers, standings, strict=True):
        name, bet, out = as_text(finisher.name), finisher.bet, finisher.out
        backed = f"{bet.number} {words[bet.colour]}" if bet else words.get(finisher.colour or "")
        eliminated = "" if out is None else out + 1 if in_order else words["yes"]
        rows.append([name, backed, finisher.hand, eliminated, standing.score, standing.rank])
        if count.scoring.starts and finisher.position is not None:
            rows[-1].append(finisher.position + 1)
    return as_csv(rows, language)
