"""Reads the visible sheets of xlsx, xls and ods files. A library is imported only for a file of its kind."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from lanwords.core.errors import Problem
from lanwords.store.reasons import FileReason
from lanwords.store.spreadsheets.number_formats import displayed
from lanwords.store.spreadsheets.rows import MAX_BYTES, MAX_COLUMNS, MAX_MB, Sheet, SheetRow, tidied, too_many_rows
from lanwords.store.spreadsheets.xml_tables import has_entities, ods_sheets

MAX_ROWS_PASSED = 5 * 1_048_576
"""Empty rows of an xlsx file: enough for five sheets that are formatted down to their last row."""
MAX_XLS_SHEETS = 100


def read_workbook(data: bytes, name: str) -> list[list[SheetRow]]:
    """Raises a `Problem`."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and the like, which we do not read
            return tidied(_sheets(data, name), name)
    except Problem:
        raise
    except Exception:  # the libraries let any error of zipfile, of the XML parser and of their own escape
        raise Problem(FileReason.NOT_A_WORKBOOK(name=name)) from None


def _sheets(data: bytes, name: str) -> Iterator[Sheet]:
    if not data.startswith(b"PK"):
        return _xls_sheets(data, name)
    parts = _unpacked(data, name)
    return ods_sheets(parts["content.xml"]) if "content.xml" in parts else _xlsx_sheets(parts, name)


def _unpacked(data: bytes, name: str) -> dict[str, bytes]:
    """Unpacks no more than the archive admits to, which `ZipFile.read` does not ensure."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MAX_BYTES:
            raise Problem(FileReason.UNPACKED_TOO_LARGE(name=name, limit=MAX_MB))
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise ValueError("no spreadsheet program packs like this")
        parts = {member.filename: archive.open(member).read(member.file_size) for member in members}
    if any(has_entities(part) for path, part in parts.items() if not path.endswith(".svg")):
        raise ValueError("entities")
    return parts


def _xlsx_sheets(parts: dict[str, bytes], name: str) -> Iterator[Sheet]:
    from openpyxl import load_workbook

    packed, passed = io.BytesIO(), count()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, part in parts.items():
            archive.writestr(path, part)

    def rows(sheet: Any) -> Iterator[SheetRow]:
        sheet.reset_dimensions()  # some programs state them wrongly
        empty = None  # openpyxl gives one and the same tuple for all the rows that the file leaves out
        for number, row in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS), 1):
            if next(passed) > MAX_ROWS_PASSED:
                raise too_many_rows(name)
            if row is empty or all(cell.value is None for cell in row):
                empty = row
            else:
                texts = ("" if cell.value is None else displayed(cell.value, cell.number_format) for cell in row)
                yield SheetRow(number, tuple(texts))

    for sheet in load_workbook(packed, read_only=True, data_only=True).worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, rows(sheet)


def _xls_sheets(data: bytes, name: str) -> Iterator[Sheet]:
    import xlrd

    log = io.StringIO()
    if _has_loop(xlrd.compdoc.CompDoc(data, logfile=log).SSAT):
        raise ValueError("xlrd would follow this chain of sectors for ever")
    book = xlrd.open_workbook(
        file_contents=data, logfile=log, formatting_info=True, ragged_rows=True, on_demand=True
    )

    def text(cell: Any) -> str:
        value, kind = cell.value, cell.ctype
        if kind in (xlrd.XL_CELL_TEXT, xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
            return str(value)
        if kind == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[value])
        if kind == xlrd.XL_CELL_DATE:
            value = xlrd.xldate_as_datetime(value, book.datemode)
        code = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
        return displayed(bool(value) if kind == xlrd.XL_CELL_BOOLEAN else value, code or "General")

    if book.nsheets > MAX_XLS_SHEETS:
        raise too_many_rows(name)
    for at in range(book.nsheets):
        sheet = book.sheet_by_index(at)
        if not sheet.visibility:
            filled = (row for row in range(sheet.nrows) if any(one != "" for one in sheet.row_values(row)))
            yield sheet.name, (SheetRow(n + 1, tuple(map(text, sheet.row(n)[:MAX_COLUMNS]))) for n in filled)
        book.unload_sheet(at)


def _has_loop(successors: Sequence[int]) -> bool:
    """Each pass doubles the steps that are taken from each sector. A chain ends at a negative number."""
    for _ in range(len(successors).bit_length()):
        successors = [successors[at] if 0 <= at < len(successors) else -1 for at in successors]
    return any(at >= 0 for at in successors)
