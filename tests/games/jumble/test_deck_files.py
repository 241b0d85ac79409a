"""Decks as people save and type them, and as the app keeps them."""

import csv
import io
import json
import zipfile
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from lanwords.core.errors import Problem
from lanwords.games.jumble.decks.deck import MAX_CARDS, Card, Deck
from lanwords.games.jumble.files.deck_files import TEMPLATE, read_deck, write_deck
from lanwords.games.jumble.files.draft import FaultyRows
from lanwords.games.jumble.files.own_decks import OwnDecks
from lanwords.store.spreadsheets.rows import MAX_BYTES
from lanwords.store.versioned import VersionedFile
from tests.example import ENGLISH

HEADER = ["definition", "A", "B", "C", "D"]
ROWS = [
    ["Where you\N{RIGHT SINGLE QUOTATION MARK}d sip a café crème", "bistro", "diner", "tavern", "lounge"],
    ['Small; or "wee", in Scotland', "tiny", "little", "petite", "minute"],
    ["To go up", "rise", "climb", "ascend", "soar"],
]
CARDS = [(row[0], [word.upper() for word in row[1:]]) for row in ROWS]


def text(rows, separator=",", ending="\n"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=ending).writerows(rows)
    return out.getvalue()


def workbook(*sheets):
    book, out = Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def zipped(name, data):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return out.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(data):
        (file := tmp_path / "quiz.csv").write_bytes(data.encode() if isinstance(data, str) else data)
        cards = read_deck(file, ENGLISH).cards
        return [(card.definition, [word.upper() for word in card.words]) for card in cards]

    return read


FORMS = {
    "plain": text([HEADER, *ROWS]),
    "no header": text(ROWS),
    "semicolons in Windows-1252": text(
        [["Clue", "Word A", "Word B", "Word C", "Word D"], *ROWS], ";", "\r\n"
    ).encode("cp1252"),
    "tabs in UTF-16": text(ROWS, "\t", "\r\n").encode("utf-16"),
    "a title, a BOM and empty rows": text([["Friday quiz", *[""] * 4], [""] * 5, HEADER, *ROWS, [""] * 5]).encode(
        "utf-8-sig"
    ),
    "a title and no header": text([["Friday quiz"], *ROWS]),
    "two cells above the header": text([["Quiz", "by the second floor"], HEADER, *ROWS]),
    "old Mac line ends": text([HEADER, *ROWS], ending="\r"),
    "Excel's separator line": "sep=;\n" + text([HEADER, *ROWS], ";"),
    "spaces and capitals": text([[row[0], *(f" {word.title()} " for word in row[1:])] for row in ROWS]),
    "an empty first column": text([["", *row] for row in (HEADER, *ROWS)]),
    "numbered rows": text([[f"{number}.", *row] for number, row in enumerate(ROWS, 1)]),
    "numbered rows under a header": text(
        [["No", *HEADER], *([number, *row] for number, row in enumerate(ROWS)), [4]]
    ),
    "the definition last": text([[*row[1:], row[0]] for row in ROWS]),
    "columns in another order": text([[row[at] for at in (2, 0, 4, 1, 3)] for row in (HEADER, *ROWS)]),
    "a column of notes": text([[*HEADER, "notes"], *([*row, "too easy?"] for row in ROWS)]),
    "numbered headings": text([["Frage", "Wort 1", "Wort 2", "Wort 3", "Wort 4"], *ROWS]),
    "one heading over the words": text([["Definition", "Words"], *ROWS]),
    "all four words in one cell": text(
        [["Definition", "Words"], *([row[0], ", ".join(row[1:])] for row in ROWS)], "\t"
    ),
    "the header again further down": text([HEADER, ROWS[0], HEADER, *ROWS[1:], ["# the end"]]),
    "Markdown": "".join(f"| {' | '.join(row)} |\n" for row in (HEADER, ["---"] * 5, *ROWS)),
    "xlsx": workbook([["Quiz"], [], [None, *HEADER], *([None, *row] for row in ROWS)]),
    "xlsx with notes and two sheets of cards": workbook([["Read me first"]], [HEADER, ROWS[0]], ROWS[1:]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_cards(read, form):
    assert read(FORMS[form]) == CARDS


def test_words_need_not_be_in_the_lexicon_and_cells_need_not_be_text(read):
    rows = [[1984, "Orwell", "Winston", "Julia", "Oceania"], ["It is so", True, "sure", "right", "exact"]]
    assert read(workbook(rows)) == [
        ("1984", ["ORWELL", "WINSTON", "JULIA", "OCEANIA"]),
        ("It is so", ["TRUE", "SURE", "RIGHT", "EXACT"]),
    ]


FAULTS = {
    "this one has 3": ["Few", "one", "two", "six"],
    "this one has 5": ["Many", "one", "two", "six", "ten", "five"],
    "this one has 0": ["A definition alone"],
    "letter S 5 times": ["Judges", "assesses", "reviews", "weighs", "gauges"],
    "cannot be scrambled": ["Batteries", "aaa", "cell", "volt", "acid"],
    'has "2" in it': ["Scans", "x2ray", "scan", "photo", "image"],
    "on the card twice": ["Hot", "warm", "Warm", "fiery", "baked"],
    "same letters": ["Rock", "stone", "onset", "flint", "slate"],
    "never shows": ["Oh dear", "shit", "drat", "darn", "rats"],
    "definition is missing": ["", "red", "blue", "pink", "grey"],
    "longer than 200": ["word " * 50, "red", "blue", "pink", "grey"],
    "3 to 16 letters": ["Little", "is", "the", "and", "but"],
}


def test_all_faulty_rows_are_named_at_once_each_with_its_cause(read):
    with pytest.raises(FaultyRows) as refusal:
        read(text([HEADER, ROWS[0], [], *FAULTS.values()]))
    lines = str(refusal.value).splitlines()[1:]
    assert len(lines) == len(FAULTS)
    for number, (line, cause) in enumerate(zip(lines, FAULTS, strict=True), 4):
        assert line.startswith(f"Row {number}: ")
        assert cause in line


def test_an_author_may_write_what_the_subject_needs(read):
    rows = [
        ["Homo sapiens is one", "primate", "mammal", "animal", "species"],
        ["A character in Moby Dick", "Ahab", "Stubb", "Flask", "Elijah"],
        ["An organ of reproduction", "ovary", "testis", "uterus", "penis"],
    ]
    assert [definition for definition, _ in read(text(rows))] == [row[0] for row in rows]


def test_an_obscenity_in_a_definition_is_named(read):
    with pytest.raises(FaultyRows, match=r'"f\*{6}" is a word that this game never shows'):
        read(text([["A fucking fruit", "apple", "pear", "plum", "lime"]]))


REFUSED = {
    "is empty": lambda: b" \r\n",
    "is not a table": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + Random(0).randbytes(5000),
    "has no cards": lambda: text([HEADER]),
    "the limit is 5 MB": lambda: b"a" * (MAX_BYTES + 1),
    "unpacked, the limit is 5 MB": lambda: zipped("xl/workbook.xml", bytes(MAX_BYTES + 1)),
    "is no spreadsheet": lambda: zipped("word/document.xml", "<document/>"),
    "is damaged": lambda: workbook(ROWS)[:-200],
    "has a password": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "the limit is 5000": lambda: text(ROWS[2:] * (MAX_CARDS + 1)),
    "more than 50000 rows": lambda: "\n" * 60_000 + text(ROWS),
    "more than 250000 cells": lambda: "a," * 300_000,
    "neither text": lambda: rb"{\rtf1 apple\par pear}",
    "does not mark its right answers": lambda: (
        "Question,Option A,Option B,Option C,Option D\nA pet?,cat,oak,ash,elm"
    ),
    "several columns could hold the words": lambda: "go,went,gone\nsee,saw,seen\ntake,took,taken",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_no_deck_is_refused_with_the_cause(read, cause):
    with pytest.raises(Problem, match=cause):
        read(REFUSED[cause]())


@settings(max_examples=150, derandomize=True, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.lists(
            st.sampled_from(
                ["", "A", "B", "C", "D", "1", "word", "clue", "correct", "1.", "-", "#html:true", "a - b", *ROWS[2]]
            ),
            max_size=7,
        ),
        max_size=5,
    )
)
def test_any_table_is_a_deck_or_a_clear_refusal(read, rows):
    try:
        assert all(len(words) == 1 or (len(words) == 4 and definition) for definition, words in read(text(rows)))
    except Problem as problem:
        assert str(problem).startswith(("quiz.csv ", "In quiz.csv"))


def test_a_saved_deck_reads_back_and_a_formula_stays_text(tmp_path):
    cards = (*TEMPLATE, Card("=1+1", ("two", "pair", "duo", "twin")), Card("007", ("spy", "mole", "agent", "bond")))
    cards += (Card("", ("T-shirt",)), Card("Cold, and sweet", ("ice cream",)))
    write_deck(file := tmp_path / "singles.xlsx", cards[-2:])
    assert read_deck(file, ENGLISH).cards == cards[-2:]
    write_deck(file := tmp_path / "deck.xlsx", cards)
    assert read_deck(file, ENGLISH).cards == cards
    assert {cell.data_type for row in load_workbook(file).active for cell in row if cell.value} == {"s"}


def test_an_import_never_overwrites_another_deck(tmp_path):
    write_deck(file := tmp_path / "Amber.xlsx", TEMPLATE)
    deck, own = read_deck(file, ENGLISH), OwnDecks(tmp_path)
    names = [own.add(one).name for one in (deck, deck, deck.but(cards=TEMPLATE[:1]))]
    assert names == ["Amber 2", "Amber 2", "Amber 3"]
    assert [len(one.cards) for one in own.all()] == [2, 1]


def test_a_stored_deck_of_version_1_opens(tmp_path):
    (tmp_path / "decks").mkdir()
    cards = [["To go up", ["rise", "climb", "ascend", "soar"]]]
    stored = {"version": 1, "name": "Quiz", "language": "en", "level": "standard", "cards": cards, "own": True}
    (tmp_path / "decks" / "0123.json").write_text(json.dumps(stored))
    assert OwnDecks(tmp_path).all()[0].cards == (Card("To go up", ("rise", "climb", "ascend", "soar")),)


def test_an_app_that_knows_only_format_1_leaves_a_newer_deck_alone(tmp_path):
    deck = OwnDecks(tmp_path).add(Deck("Spellings", "en", "standard", (Card("", ("because",)),), own=True))
    (file,) = (tmp_path / "decks").iterdir()
    assert VersionedFile(file, Deck, 1).load() is None
    assert OwnDecks(tmp_path).all() == [deck]


def test_an_edited_deck_takes_its_own_place_and_no_other(tmp_path):
    own = OwnDecks(tmp_path)
    first, second = (own.add(Deck(name, "en", "standard", TEMPLATE, own=True)) for name in ("One", "Two"))
    own.update("One", first.but(cards=TEMPLATE[:1]))
    own.update("Two", second.but(name="one"))
    assert [(deck.name, len(deck.cards)) for deck in own.all()] == [("One", 1), ("one 2", 2)]
