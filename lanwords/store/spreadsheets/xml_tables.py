"""The tables that are XML: OpenDocument's spreadsheets, and the vocabulary files of Kanagram and Parley."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

from lanwords.core.errors import Problem
from lanwords.store.reasons import FileReason
from lanwords.store.spreadsheets.rows import MAX_COLUMNS, Sheet, SheetRow

TABLE, TEXT, STYLE, OFFICE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("table", "text", "style", "office")
)
CELLS = (f"{TABLE}table-cell", f"{TABLE}covered-table-cell")
SPACES = (f"{TEXT}s", f"{TEXT}tab", f"{TEXT}line-break")


def has_entities(xml: bytes) -> bool:
    """No program that writes tables declares any, and a few nested ones can stand for gigabytes."""
    return b"<!ENTITY" in xml.replace(b"\0", b"")


def ods_sheets(content: bytes) -> Iterator[Sheet]:
    """The visible sheets of a `content.xml`. It holds each cell's text as it is displayed."""
    root = fromstring(content)
    hidden = {
        style.get(f"{STYLE}name")
        for style in root.iter(f"{STYLE}style")
        if style.find(f"{STYLE}table-properties[@{TABLE}display='false']") is not None
    }
    for table in root.iterfind(f"{OFFICE}body/*/{TABLE}table"):
        if table.get(f"{TABLE}style-name") not in hidden:
            yield table.get(f"{TABLE}name", ""), _ods_rows(table)


def kvtml_rows(data: bytes, name: str) -> Iterator[SheetRow]:
    """Each word with its hint; or, in a file without hints, with its translation. Raises a `Problem`."""
    try:
        root = fromstring(b"" if has_entities(data) else data.lstrip())
    except (ParseError, ValueError, LookupError):
        raise Problem(FileReason.NOT_A_WORKBOOK(name=name)) from None
    entries = [entry.findall("translation") for entry in root.iterfind("entries/entry")]
    texts = [[side.findtext("text", "") for side in sides[:2]] for sides in entries if sides]
    hints = [sides[0].findtext("comment", "") for sides in entries if sides]
    if any(hints) or all(len(text) == 1 for text in texts):
        yield SheetRow(0, ("word", "hint"))
        texts = [[text[0], hint or "".join(text[1:])] for text, hint in zip(texts, hints, strict=True)]
    texts += ([entry.findtext("o", ""), entry.findtext("t", "")] for entry in root.iterfind("e"))  # version 1
    yield from (SheetRow(number, tuple(text)) for number, text in enumerate(texts, 1))


def _ods_rows(table: Element) -> Iterator[SheetRow]:
    number = 1
    for row in table.iter(f"{TABLE}table-row"):
        cells: list[str] = []
        for cell in row:
            if cell.tag in CELLS:
                text = " ".join(map(_text, cell.iterfind(f"{TEXT}p")))
                cells += [text] * min(_repeats(cell, "columns"), MAX_COLUMNS - len(cells))
        if any(cells):
            yield from (SheetRow(number + more, tuple(cells)) for more in range(_repeats(row, "rows")))
        number += _repeats(row, "rows")


def _repeats(element: Element, what: str) -> int:
    return int(element.get(f"{TABLE}number-{what}-repeated", 1))


def _text(element: Element) -> str:
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return " " if element.tag in SPACES else (element.text or "") + inner
