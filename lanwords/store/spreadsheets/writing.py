"""Saves a table as an xlsx file."""

import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from lanwords.core.errors import Problem
from lanwords.core.text import one_line
from lanwords.store.reasons import FileReason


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
