"""Workbooks of each kind read as they are displayed, and none can exhaust the memory.

LibreOffice has saved the two files beside this one.
"""

import io
import struct
import tracemalloc
import zipfile
from datetime import datetime, time, timedelta
from pathlib import Path
from random import Random

import pytest
from openpyxl import Workbook

from lanwords.core.errors import Problem
from lanwords.store.spreadsheets.number_formats import displayed
from lanwords.store.spreadsheets.reading import read_table
from lanwords.store.spreadsheets.xml_tables import OFFICE, TABLE, TEXT

HERE = Path(__file__).parent
SUMS = {
    1: ("word", "clue"),
    2: ("half", "50%"),
    3: ("Hastings", "1066"),
    5: ("Christmas", "25 Dec 2026"),
    6: ("café", "TRUE"),
}


@pytest.fixture
def read(tmp_path):
    def read(data):
        (file := tmp_path / "book").write_bytes(data)
        return [{row.number: row.cells for row in sheet} for sheet in read_table(file).sheets]

    return read


def saved(book):
    book.save(out := io.BytesIO())
    return out.getvalue()


def ods(rows, prologue=""):
    names = " ".join(f'xmlns:{short}="{name[1:-1]}"' for short, name in (("o", OFFICE), ("t", TABLE), ("x", TEXT)))
    body = f"<o:body><o:spreadsheet><t:table>{rows}</t:table></o:spreadsheet></o:body>"
    content = f"{prologue}<o:doc {names}>{body}</o:doc>"
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", content)
    return out.getvalue()


def repeated(text, rows, columns):
    cell = f'<t:table-cell t:number-columns-repeated="{columns}"><x:p>{text}</x:p></t:table-cell>'
    return f'<t:table-row t:number-rows-repeated="{rows}">{cell}</t:table-row>'


@pytest.mark.parametrize("name", ["sums.xls", "sums.ods"])
def test_the_visible_sheet_reads_as_it_is_displayed(read, name):
    assert read((HERE / name).read_bytes()) == [SUMS]


def test_a_format_far_down_an_xlsx_is_no_row(read):
    sheet = (book := Workbook()).active
    sheet.append(["half", 0.5])
    sheet["B1"].number_format = sheet["C200000"].number_format = "0%"
    assert read(saved(book)) == [{1: ("half", "50%")}]


def test_empty_rows_of_an_ods_cost_nothing_and_keep_the_numbers_right(read):
    assert read(ods(repeated("", 1_000_000, 16_000) + repeated("ice<x:s/>cap", 1, 1))) == [
        {1_000_001: ("ice cap",)}
    ]


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (0.125, "0.0%", "12.5%"),
        (1234.5, "#,##0.00", "1,234.50"),
        (2.5, "0", "3"),
        (7, "000", "007"),
        (0.1 + 0.2, "General", "0.3"),
        (3.5, '"£"#,##0.00', "£3.50"),
        (3.5, r"#,##0.00\ [$€-407]", "3.50 €"),
        (-3, "#,##0_);[Red](#,##0)", "(3)"),
        (1.5, "# ?/?", "1 1/2"),
        (0.3, "# ?/4", "1/4"),
        (0.5, "# ?/8", "4/8"),
        (12345, "0.00E+00", "1.23E+04"),
        (datetime(2026, 12, 5), "dd/mm/yyyy", "05/12/2026"),
        (datetime(2026, 12, 5), "dddd, d mmmm", "Saturday, 5 December"),
        (time(14, 5), "h:mm AM/PM", "2:05 PM"),
        (timedelta(hours=26, minutes=3), "[h]:mm", "26:03"),
    ],
)
def test_number_formats(value, code, text):
    assert displayed(value, code) == text


def lying_archive():
    """It says that its 60 MB of zeros are 1000 bytes."""
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("content.xml", bytes(60_000_000))
    return out.getvalue().replace(struct.pack("<I", 60_000_000), struct.pack("<I", 1000))


def looping_xls():
    """The first of its small sectors is its own successor."""
    data = bytearray((HERE / "sums.xls").read_bytes())
    struct.pack_into("<i", data, 512 * (1 + struct.unpack_from("<i", data, 60)[0]), 0)
    return bytes(data)


BOMBS = {
    "rows": (lambda: ods(repeated("cat", 10**9, 1)), "more than 50000 rows"),
    "cells": (lambda: ods(repeated("cat", 40_000, 10**9)), "more than 250000 cells"),
    "text": (lambda: ods(repeated("cat " * 5000, 40_000, 5)), "the limit is 5 MB"),
    "entities": (lambda: ods(repeated("&a;", 1, 1), '<!DOCTYPE o:doc [<!ENTITY a "cat">]>'), "is damaged"),
    "entities in kvtml": (lambda: b'<!DOCTYPE k [<!ENTITY a "cat">]><kvtml><e><o>&a;</o></e></kvtml>', "damaged"),
    "a false size": (lying_archive, "is damaged"),
    "a loop": (looping_xls, "is damaged"),
}


@pytest.mark.parametrize("bomb", BOMBS)
def test_a_small_file_that_stands_for_much_is_refused_within_30_mb(read, bomb):
    make, cause = BOMBS[bomb]
    data = make()
    tracemalloc.start()
    try:
        with pytest.raises(Problem, match=cause):
            read(data)
        assert tracemalloc.get_traced_memory()[1] < 30_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", ["sums.xls", "sums.ods"])
def test_a_damaged_workbook_is_read_or_refused_by_name(read, name):
    refusals = []
    for rng in map(Random, range(60)):
        data = bytearray((HERE / name).read_bytes())
        for at in rng.sample(range(8, len(data)), 6):
            data[at] = rng.randrange(256)
        try:
            read(bytes(data))
        except Problem as problem:
            refusals.append(str(problem))
    assert refusals
    assert all(refusal.startswith("book ") for refusal in refusals)
