"""Tables as people save them: CSV, tab-separated text and xlsx. Cells go in and come out as text."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lanwords.core.errors import Problem
from lanwords.core.text import one_line
from lanwords.store.reasons import FileReason

MAX_BYTES = 5_000_000
MAX_ROWS = 50_000
"""Empty ones included."""
MAX_COLUMNS = 40
MAX_CELL_LENGTH = 1000
SEPARATORS = "\t;,|"
SAMPLE = 200
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class SheetRow(NamedTuple):
    """One row of a file, with its number as a spreadsheet program shows it."""

    number: int
    cells: tuple[str, ...]
    sheet: str = ""
    """Only in a workbook that has several."""


def read_sheets(path: Path, columns: int) -> list[list[SheetRow]]:
    """The rows that are not empty, of each sheet. `columns` is how many to expect. Raises a `Problem`."""
    name = one_line(path.name, 80)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem(FileReason.UNREADABLE(name=name, cause=error.strerror)) from None
    if len(data) > MAX_BYTES:
        raise Problem(FileReason.FILE_TOO_LARGE(name=name, limit=MAX_BYTES // 1000000))
    if data.startswith(OLD_EXCEL):
        raise Problem(FileReason.OLD_OFFICE(name=name))
    sheets = _workbook(data, name) if data.startswith(ZIP) else {"": _text(data, name, columns)}
    found = [_tidy(rows, sheet if len(sheets) > 1 else "", name) for sheet, rows in sheets.items()]
    if not any(found):
        raise Problem(FileReason.FILE_EMPTY(name=name))
    return list(filter(None, found))


def write_workbook(path: Path, rows: Iterable[Sequence[str]], widths: Sequence[int]) -> None:
    """Saves the rows as an xlsx file. The first row is a header. Raises a `Problem`."""
    from openpyxl import Workbook  # slow to import, and seldom needed
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(number, column, text)
            cell.data_type, cell.number_format = "s", "@"  # text, even if it starts with "="
            cell.font = Font(bold=number == 1)
    for letter, width in zip("ABCDEFGH", widths, strict=False):
        sheet.column_dimensions[letter].width = width
    whole = io.BytesIO()
    book.save(whole)
    try:
        path.write_bytes(whole.getvalue())
    except OSError as error:
        raise Problem(FileReason.UNWRITABLE(name=one_line(path.name, 80), cause=error.strerror)) from None


def _text(data: bytes, name: str, columns: int) -> list[Sequence[object]]:
    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None or "\0" in str(text):
        raise Problem(FileReason.NOT_A_TABLE(name=name))

    def rows(separator: str) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(str(text), newline=""), delimiter=separator, skipinitialspace=True)

    def fit(separator: str) -> tuple[int, int]:
        filled = [sum(bool(cell.strip()) for cell in row) for row in islice(rows(separator), SAMPLE)]
        return sum(count >= columns for count in filled), sum(count > 1 for count in filled)

    try:
        return list(islice(rows(max(SEPARATORS, key=fit)), MAX_ROWS + 1))
    except csv.Error:
        raise Problem(FileReason.OPEN_QUOTE(name=name)) from None


def _workbook(data: bytes, name: str) -> dict[str, list[Sequence[object]]]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > MAX_BYTES:
            raise Problem(FileReason.UNPACKED_TOO_LARGE(name=name, limit=MAX_BYTES // 1000000))
        sheets: dict[str, list[Sequence[object]]] = {}
        room = MAX_ROWS + 1
        with warnings.catch_warnings(action="ignore"):  # about styles and the like, which we do not read
            for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # some programs state them wrongly
                    rows = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
                    sheets[one_line(sheet.title, 40)] = list(islice(rows, room))
                    room -= len(sheets[one_line(sheet.title, 40)])
        if room <= 0:
            raise _too_many_rows(name)
    except Problem:
        raise
    except Exception:  # openpyxl lets any error of zipfile, of the XML parser and of its own escape
        raise Problem(FileReason.NOT_A_WORKBOOK(name=name)) from None
    return sheets


def _tidy(rows: list[Sequence[object]], sheet: str, name: str) -> list[SheetRow]:
    if len(rows) > MAX_ROWS:
        raise _too_many_rows(name)
    tidied = (
        SheetRow(
            number,
            tuple("" if cell is None else one_line(str(cell), MAX_CELL_LENGTH) for cell in row[:MAX_COLUMNS]),
        )
        for number, row in enumerate(rows, 1)
        if any(row)
    )
    return [row._replace(sheet=sheet) for row in tidied if any(row.cells)]


def _too_many_rows(name: str) -> Problem:
    return Problem(FileReason.TOO_MANY_ROWS(name=name, limit=MAX_ROWS))
