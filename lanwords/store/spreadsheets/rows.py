"""The rows of a table, and the limits on how much is read."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from lanwords.core.errors import Problem
from lanwords.core.text import one_line
from lanwords.store.reasons import FileReason

MAX_MB = 5
MAX_BYTES = MAX_MB * 1_000_000
MAX_ROWS = 50_000
MAX_CELLS = 250_000
MAX_COLUMNS = 40
"""What stands further to the right in a workbook is not read."""
MAX_CELL_LENGTH = 1000


class SheetRow(NamedTuple):
    """One row of a file, with its number as a spreadsheet program shows it."""

    number: int
    cells: tuple[str, ...]
    sheet: str = ""
    """Only in a workbook that has several."""
    has_open_quote: bool = False
    """A quotation mark opens a cell, and would swallow the rows after it."""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


Sheet = tuple[str, Iterable[SheetRow]]
"""Its name, and its rows as they are stored."""


def tidied(sheets: Iterable[Sheet], name: str) -> list[list[SheetRow]]:
    """The sheets and rows that are not empty, with each cell as one line of plain text.

    Raises a `Problem` as soon as a limit is passed, so a small file that repeats a cell without end costs little.
    """
    tidy = cache(lambda cell: one_line(cell[: 2 * MAX_CELL_LENGTH], MAX_CELL_LENGTH))
    found: list[list[SheetRow]] = []
    rows = cells = characters = 0
    for title, sheet in sheets:
        kept, title = [], one_line(title, 40)
        for row in sheet:
            texts = _trimmed(row.cells)
            rows, cells, characters = rows + 1, cells + len(texts), characters + sum(map(len, texts))
            if rows > MAX_ROWS:
                raise too_many_rows(name)
            if cells > MAX_CELLS:
                raise Problem(FileReason.TOO_MANY_CELLS(name=name, limit=MAX_CELLS))
            if characters > MAX_BYTES:
                raise Problem(FileReason.UNPACKED_TOO_LARGE(name=name, limit=MAX_MB))
            if texts := _trimmed(tuple(map(tidy, texts))):
                kept.append(row._replace(cells=texts, sheet=title))
        found += [kept] if kept else []
    if not found:
        raise Problem(FileReason.FILE_EMPTY(name=name))
    return found if len(found) > 1 else [[row._replace(sheet="") for row in found[0]]]


def too_many_rows(name: str) -> Problem:
    return Problem(FileReason.TOO_MANY_ROWS(name=name, limit=MAX_ROWS))


def _trimmed(cells: Sequence[str]) -> tuple[str, ...]:
    end = next((at for at in range(len(cells), 0, -1) if cells[at - 1]), 0)
    return tuple(cells[:end])
