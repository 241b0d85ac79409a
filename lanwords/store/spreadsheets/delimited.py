"""Splits text into rows and cells: CSV and its kin, and lists as people type them."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from lanwords.core.errors import Problem
from lanwords.store.reasons import FileReason
from lanwords.store.spreadsheets.rows import MAX_CELLS, MAX_ROWS, SheetRow, too_many_rows

SEPARATORS = "\t;,|"
PAIRS = (
    re.compile(r"(?<=\S)(?: [-\u2013\u2014]+>? ?|[-\u2013\u2014] |[\u2013\u2014]| ?→ ?)(?=\S)"),
    re.compile(r"(?<=\S)(?: ?: ?| ?=>? ?)(?=\S)"),
)
"""What people type between a word and its meaning. Lines of that kind stay whole, for the caller to split."""
ALIGNED = re.compile(r"(?<=[^\W\d])   +(?=\w)")
"""Spaces that stand in for a tab."""
QUOTED = re.compile(r'"[^"]{0,2000}"')
SAMPLE, SAMPLED_LENGTH = 200, 2000
MAX_LINES_IN_A_ROW = 30


def text_rows(text: str, name: str) -> Iterator[SheetRow]:
    """Raises a `Problem` if there are too many."""
    lines = re.split(r"\r\n|[\r\n\u2028]", text.rstrip("\r\n"), maxsplit=MAX_ROWS)
    if len(lines) == 1:
        lines = _rows_of_one_line(lines[0])
    if len(lines) > MAX_ROWS:
        raise too_many_rows(name)
    sample = [line for line in lines[:SAMPLE] if line.strip()]
    if "\t" not in text and 4 * sum(bool(ALIGNED.search(line[:SAMPLED_LENGTH])) for line in sample) > 3 * len(
        sample
    ):
        lines = [ALIGNED.sub("\t", line) for line in lines]
    separator, at, number = _separator(lines), 0, 0
    while at < len(lines):
        number += 1
        if separator and lines[at].count(separator) > MAX_CELLS:
            raise Problem(FileReason.TOO_MANY_CELLS(name=name, limit=MAX_CELLS))
        cells, used = _record(lines[at : at + MAX_LINES_IN_A_ROW], separator)
        yield SheetRow(number, tuple(cells), has_open_quote=not used)
        at += used or 1


def _rows_of_one_line(line: str) -> list[str]:
    """Quizlet can put a semicolon between two cards, in place of a new line."""
    parts = line.rstrip("; ").split(";", MAX_ROWS)
    are_cards = any(all(inner in part for part in parts) for inner in ("\t", ",", " - "))
    return parts if are_cards and '"' not in line[:1] else [line]


def _separator(lines: Sequence[str]) -> str | None:
    """The one that splits the most lines, and then the one that looks least like punctuation. None for `PAIRS`."""
    rows = islice((line for line in lines if line.strip() and not line.startswith("#")), SAMPLE)
    sample = QUOTED.sub("x", "\n".join(line[:SAMPLED_LENGTH] for line in rows)).split("\n")

    def fit(separator: str | re.Pattern[str]) -> tuple[int, int]:
        if isinstance(separator, re.Pattern):
            return (count := sum(bool(separator.search(line)) for line in sample)), count
        tight = re.compile(rf"{re.escape(separator)}(?! |\d{{3}}\b)" if separator in ";," else re.escape(separator))
        return sum(separator in line for line in sample), sum(bool(tight.search(line)) for line in sample)

    if 2 * fit("\t")[0] >= len(sample):
        return "\t"
    candidates: list[str | re.Pattern[str]] = [*SEPARATORS, *PAIRS]
    best = max(candidates, key=fit)
    return best if isinstance(best, str) else None


def _record(lines: Sequence[str], separator: str | None) -> tuple[Sequence[str], int]:
    """The cells of the row that begins here, and how many lines it takes: 0 if it has an open quotation mark."""
    first = lines[0]
    if separator is None and not (first.startswith('"') and first.endswith('"')):
        return [first], 1
    separator = separator or "\t"
    if '"' not in first:
        return first.split(separator), 1
    padding = re.compile(rf'" +(?={re.escape(separator)}|$)')
    unpadded = (padding.sub('"', line) + "\n" for line in lines)
    reader = csv.reader(unpadded, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
        if not _are_rows(lines[: reader.line_num], separator, len(cells)):
            return cells, reader.line_num
    except csv.Error:
        if first.count('"') % 2 == 0:  # a quotation in a list whose program quotes no cells
            return first.split(separator), 1
    return first.replace('"', "").split(separator), 0


def _are_rows(lines: Sequence[str], separator: str, width: int) -> bool:
    """Whether lines that quotation marks join into one row each look like a whole row."""
    mark = re.escape(separator) + ("(?! )" if re.search(rf"{re.escape(separator)}\S", lines[0]) else "")
    counts = [len(re.findall(mark, line)) for line in lines if line.strip()]
    return len(counts) > 1 and min(counts) >= (max(1, width - 1) if width > 1 or any(counts) else 0)
