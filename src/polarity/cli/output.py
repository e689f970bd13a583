"""What commands print: results on stdout, everything else on stderr."""

import io
import json
import os
import sys
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import TextIO

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from polarity.formats.errors import FormatError
from polarity.rules.ranking import Result, Standing

_WIDTH = 1000  # holds a bot's whole path, so a narrow terminal never cuts a figure short
_DIRECTION_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def print_json(obj: object) -> None:
    """Print one line of JSON, in ASCII so that it is valid in any encoding."""
    _write(sys.stdout, json.dumps(obj, allow_nan=False))


def print_line(line: str) -> None:
    _write(sys.stdout, _as_text(line))


def print_result(result: Result) -> None:
    print_line(f"Discs in towers: {result.towers.white} white, {result.towers.black} black")
    has_bets = any(player.bet for player in result.players)
    headings = ["Rank", "Player", *(["Bet"] if has_bets else []), "In hand", "Score"]
    rows = ([cells[heading] for heading in headings] for cells in map(_cells, result.players))
    print_table(headings, rows, left=("Player", "Bet"))
    label = "Winner" if len(result.winners) == 1 else "Winners"
    print_line(f"{label}: {', '.join(result.winners)}")


def print_table(
    headings: Sequence[str], rows: Iterable[Sequence[str]], left: Collection[str]
) -> None:
    """Columns are aligned to the right, but for those in `left`."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        table.add_column(heading, justify="left" if heading in left else "right")
    for row in rows:
        table.add_row(*(Text(_as_text(cell)) for cell in row))
    _write(sys.stdout, _render(table))


def warn(message: str) -> None:
    _write(sys.stderr, f"Warning: {_as_text(message)}")


def print_error(message: str) -> None:
    _write(sys.stderr, f"Error: {_as_text(message)}")


def drop_unwritable_output() -> None:
    """Otherwise Python tries again as it exits, and complains in its own words."""
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        _discard(sys.stdout)


def _cells(player: Standing) -> dict[str, str]:
    return {
        "Rank": str(player.rank),
        "Player": player.name,
        "Bet": f"{player.bet.number} {player.bet.colour}" if player.bet else "",
        "In hand": str(player.hand),
        "Score": "eliminated" if player.score is None else str(player.score),
    }


def _render(table: Table) -> str:
    # Rich picks its box characters by the file's encoding. It is kept off the real stdout
    # because it exits the process on a closed pipe.
    file = io.TextIOWrapper(io.BytesIO(), _encoding_of(sys.stdout))
    console = Console(file=file, width=_WIDTH, color_system=None)
    with console.capture() as capture:
        console.print(table)
    return capture.get().rstrip()


def _as_text(text: str) -> str:
    """Spell out the characters that a terminal would obey instead of showing."""
    return "".join(
        ascii(character)[1:-1] if _is_control(character) else character for character in text
    )


def _is_control(character: str) -> bool:
    return (
        unicodedata.category(character) == "Cc"
        or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
    )


def _encoding_of(stream: TextIO | None) -> str:
    return getattr(stream, "encoding", None) or "utf-8"


def _write(stream: TextIO | None, line: str) -> None:
    if stream is None:  # the process was started with it closed
        return
    encoding = _encoding_of(stream)
    try:
        stream.write(line.encode(encoding, "backslashreplace").decode(encoding) + "\n")
        stream.flush()
    except OSError as error:
        _discard(stream)
        # After a closed pipe the reader has all it wants, and about stderr nobody can be told.
        if stream is not sys.stderr and not isinstance(error, BrokenPipeError):
            raise FormatError(f"the output cannot be written: {error.strerror}") from None


def _discard(stream: TextIO) -> None:
    """Send later writes, and the flush at exit, nowhere."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, stream.fileno())
    os.close(nowhere)
