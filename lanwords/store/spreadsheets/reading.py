"""Reads a file, or pasted text, as a table. What a file holds decides how it is read, and not its name."""

import re
from pathlib import Path
from typing import NamedTuple

from lanwords.core.errors import Problem
from lanwords.core.text import one_line
from lanwords.store.reasons import FileReason
from lanwords.store.spreadsheets.delimited import text_rows
from lanwords.store.spreadsheets.rows import MAX_BYTES, MAX_MB, SheetRow, tidied

WORKBOOK = re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0")
KVTML = re.compile(rb"<kvtml[\s>]")
DOCUMENT = re.compile(rb"(\xef\xbb\xbf)?\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|\x89PNG|\xff\xd8\xff)", re.I)
GUESSED = "cp1252"
"""What text that is not Unicode is taken for. Nothing in such a file says whether that is right."""


class Table(NamedTuple):
    sheets: list[list[SheetRow]]
    is_guessed: bool = False
    """True if its encoding is `GUESSED`."""


class WrongEncoding(Problem):
    """A text file cannot be read in this encoding, but may be in another."""


def read_table(path: Path, encoding: str | None = None) -> Table:
    """The encoding matters only for text. Raises a `Problem`."""
    name = one_line(path.name, 80)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem(FileReason.UNREADABLE(name=name, cause=error.strerror)) from None
    _check_size(len(data), name)
    if WORKBOOK.match(data):
        from lanwords.store.spreadsheets.workbooks import read_workbook

        return Table(read_workbook(data, name))
    if KVTML.search(data[:2000].replace(b"\0", b"")):
        from lanwords.store.spreadsheets.xml_tables import kvtml_rows

        return Table(tidied([("", kvtml_rows(data, name))], name))
    if DOCUMENT.match(data):
        raise Problem(FileReason.NOT_A_TABLE(name=name))
    text, is_guessed = _decoded(data, name, encoding)
    if "\0" in text:
        raise WrongEncoding(FileReason.NOT_A_TABLE(name=name))
    return text_table(text, name)._replace(is_guessed=is_guessed)


def text_table(text: str, name: str) -> Table:
    """Raises a `Problem`."""
    _check_size(len(text), name)
    return Table(tidied([("", text_rows(text.removeprefix("\ufeff"), name))], name))


def _check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise Problem(FileReason.FILE_TOO_LARGE(name=name, limit=MAX_MB))


def _decoded(data: bytes, name: str, encoding: str | None) -> tuple[str, bool]:
    from charset_normalizer import from_bytes

    if encoding:
        try:
            return data.decode(encoding), False
        except LookupError:
            raise Problem(FileReason.NO_SUCH_ENCODING(encoding=one_line(encoding, 40))) from None
        except UnicodeError:
            raise WrongEncoding(FileReason.NOT_IN_ENCODING(name=name, encoding=encoding)) from None
    found = from_bytes(data, cp_isolation=["utf_8", "utf_16", GUESSED], threshold=1).best()
    if found is None:
        raise WrongEncoding(FileReason.NOT_IN_ENCODING(name=name, encoding="UTF-8, UTF-16, Windows-1252"))
    return str(found), found.encoding == GUESSED and not data.isascii()
