"""A score sheet saved as an Excel workbook, cut into cells."""

import io
import warnings
import zipfile
from typing import Any

from polarity.formats.errors import FormatError
from polarity.formats.sheets.header import Grid, is_header
from polarity.formats.text import MEGABYTE

ZIP_MARK = b"PK\x03\x04"
OLE_MARK = b"\xd0\xcf\x11\xe0"  # .xls, and .xlsx with a password
MOST_UNPACKED = 5 * MEGABYTE
MOST_CELLS = 200_000

_SAVE_AS = "save it as CSV or .xlsx, with no password"
# Strict Open XML has the same elements under other namespaces, which openpyxl does not know.
_STRICT, _USUAL = b"http://purl.oclc.org/ooxml/", b"http://schemas.openxmlformats.org/"
_NAMESPACES = {
    _STRICT + b"spreadsheetml/main": _USUAL + b"spreadsheetml/2006/main",
    _STRICT + b"officeDocument/relationships": _USUAL + b"officeDocument/2006/relationships",
}


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP_MARK, OLE_MARK))


def read_xlsx(data: bytes) -> Grid:
    """The one worksheet that holds a score sheet."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles that openpyxl drops
            grids = _read_worksheets(_unpacked(data))
    except FormatError:
        raise
    except Exception as error:  # a damaged file raises almost anything, from zip or XML
        raise FormatError(f"the score sheet is not a readable .xlsx file; {_SAVE_AS}") from error
    titles = [title for title, grid in grids.items() if any(map(is_header, grid))]
    if len(titles) > 1:
        raise FormatError(
            f"the worksheets {titles[0]!r} and {titles[1]!r} both hold a score sheet; keep one"
        )
    return grids[titles[0]] if titles else next(iter(grids.values()), [])


def _unpacked(data: bytes) -> io.BytesIO:
    """An uncompressed copy, because the sizes that an archive declares can be false."""
    copy, room = io.BytesIO(), MOST_UNPACKED
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as plain:
        for member in archive.infolist():
            # zipfile cannot bound what the other methods unpack to.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("a compression that workbooks do not use")
            with archive.open(member) as file:
                content = file.read(room + 1)
            room -= len(content)
            if room < 0:
                raise FormatError(
                    f"the workbook unpacks to more than the limit of {MOST_UNPACKED // MEGABYTE} MB"
                )
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise zipfile.BadZipFile("XML entities, which can expand past the limit")
            for strict, usual in _NAMESPACES.items():
                content = content.replace(strict, usual)
            plain.writestr(member.filename, content)
    return copy


def _read_worksheets(file: io.BytesIO) -> dict[str, Grid]:
    import openpyxl  # slow to import, and most sheets are CSV

    results = openpyxl.load_workbook(file, read_only=True, data_only=True)
    formulas = openpyxl.load_workbook(file, read_only=True)
    if not results.worksheets:
        raise ValueError("no worksheet that openpyxl knows")
    grids: dict[str, Grid] = {}
    room = MOST_CELLS
    for shown, typed in zip(results.worksheets, formulas.worksheets, strict=True):
        grid: list[list[str]] = []
        grids[shown.title] = grid
        for shown_row, typed_row in zip(_rows(shown), _rows(typed), strict=True):
            room -= max(1, len(shown_row))
            if room < 0:
                raise FormatError(f"the workbook spans more than the limit of {MOST_CELLS} cells")
            grid.append([_text(*pair) for pair in zip(shown_row, typed_row, strict=True)])
    return grids


def _rows(worksheet: Any) -> Any:
    worksheet.reset_dimensions()  # some programs declare too few rows
    return worksheet.iter_rows()


def _text(shown: Any, typed: Any) -> str:
    if shown.value is not None:
        return str(shown.value)
    # A formula that was never calculated must not pass for an empty cell.
    uncalculated = typed.data_type == "f" and shown.data_type == "n"
    return str(typed.value) if uncalculated else ""
