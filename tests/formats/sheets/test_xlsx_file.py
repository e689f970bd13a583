import io
import re
import zipfile

import openpyxl
import pytest

from polarity.formats.errors import FormatError
from polarity.formats.sheets.sheet import read_sheet
from polarity.formats.sheets.xlsx_file import MOST_UNPACKED, OLE_MARK
from polarity.rules.bets import Bet
from polarity.rules.ranking import Finisher

ROWS = [
    ["Polarity"],
    [],
    ["Joueur", "Pari", "Main", "Éliminé"],
    ["Philippe", "4 blanc", 0, False],
    ["Isabelle", "6 noirs", 5.0, True],
    ["Zoé", "Blanc 5", "3"],
]


def workbook(*worksheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(worksheets, 1):
        worksheet = book.create_sheet(f"Tab {number}")
        for row in rows:
            worksheet.append(row)
    book.save(file)
    return file.getvalue()


def with_member(data, content, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO(data)
    with zipfile.ZipFile(file, "a", compression) as archive:
        archive.writestr("extra.xml", content)
    return file.getvalue()


def read(data):
    return read_sheet(io.BytesIO(data))


def test_the_worksheet_with_a_header_is_read():
    sheet = read(workbook([["Notes"]], ROWS))
    assert sheet.rows == (4, 5, 6)
    assert sheet.finishers == (
        Finisher("Philippe", 0, Bet("white", 4)),
        Finisher("Isabelle", 5, Bet("black", 6), out=0),
        Finisher("Zoé", 3, Bet("white", 5)),
    )


def strict(data):
    """As ISO 29500 Strict names its namespaces."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as usual, zipfile.ZipFile(file, "w") as archive:
        for name in usual.namelist():
            content = re.sub(
                rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument|drawingml)/2006",
                rb"purl.oclc.org/ooxml/\1",
                usual.read(name),
            )
            archive.writestr(
                name, content.replace(b"<workbook ", b'<workbook conformance="strict" ')
            )
    return file.getvalue()


def test_strict_open_xml_reads_the_same():
    assert read(strict(workbook(ROWS))) == read(workbook(ROWS))


def test_a_header_too_far_down_names_the_limit():
    with pytest.raises(FormatError, match="limit of its first 1000 rows"):
        read(workbook([["Notes"]], [[]] * 1000 + ROWS))


def test_two_score_sheets_in_one_workbook_are_refused():
    with pytest.raises(FormatError, match="'Tab 1' and 'Tab 2' both"):
        read(workbook(ROWS, ROWS))


@pytest.mark.parametrize("saved", [bytes, strict])
def test_a_formula_never_calculated_is_not_an_empty_cell(saved):
    with pytest.raises(FormatError, match=r"row 6: eliminated .* '=D5'"):
        read(saved(workbook([*ROWS[:-1], ["Zoé", "5 blanc", 3, "=D5"]])))


def test_a_zip_bomb_is_refused():
    with pytest.raises(FormatError, match="unpacks to more than the limit of 5 MB"):
        read(with_member(workbook(ROWS), bytes(MOST_UNPACKED)))


def test_a_few_cells_far_apart_cannot_fill_the_memory():
    with pytest.raises(FormatError, match="limit of 200000 cells"):
        read(workbook([{"XFD": 1}] * 20))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[:-100],
        lambda data: OLE_MARK + bytes(512),
        lambda data: with_member(b"", "not a workbook"),
        lambda data: with_member(data, "<a/>", zipfile.ZIP_BZIP2),
        lambda data: with_member(data, '<!DOCTYPE a [<!ENTITY b "c">]><a/>'),
    ],
    ids=["cut short", "xls", "other archive", "bzip2", "entities"],
)
def test_an_unreadable_workbook_says_how_to_save_it(spoil):
    with pytest.raises(FormatError, match=r"save it as CSV or \.xlsx"):
        read(spoil(workbook(ROWS)))
