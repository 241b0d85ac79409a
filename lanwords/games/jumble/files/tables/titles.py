"""Tells a list's titles from its cards, where no header stands between them."""

import re
from collections.abc import Sequence
from statistics import median_high

from lanwords.games.jumble.files.tables.columns import SAMPLE, wordiness
from lanwords.games.jumble.files.tables.headings import WORD_NAMES
from lanwords.store.spreadsheets.rows import SheetRow
from lanwords.words.lexicon import Lexicon

PERIODS = (
    "week|year|unit|lesson|chapter|grade|class|term|list|test|part|set|woche|klasse|lektion|kapitel|liste|"
    "semaine|leçon|semana|lección|lista|settimana|lezione|les|lição"
)
SECTION = re.compile(rf"(?:\w+ ){{0,3}}(?:{PERIODS}) ?\d+\b.{{0,40}}|.{{1,60}}:", re.I)
ABOUT_WORDS = re.compile(rf".*\b(?:{WORD_NAMES}|list|quiz|test|homework)\b.*", re.I)
FORM_FIELD = re.compile(r"(?:name|date|class|datum|klasse|nom)\b.*(?:__|\d)", re.I)
MAX_TITLES = 12


def is_section(row: SheetRow) -> bool:
    """Whether it is a line such as "Week 12" or "Challenge words:", which may stand anywhere in a list."""
    return len(row.filled) == 1 and bool(SECTION.fullmatch(row.filled[0]))


def count_titles(rows: Sequence[SheetRow], lexicon: Lexicon) -> int:
    """How many of the first rows are unlike the cards below them."""
    at = 0
    while at < min(len(rows) - 1, MAX_TITLES) and _is_title(rows[at], rows[at + 1 : at + SAMPLE], lexicon):
        at += 1
    return at


def _is_title(row: SheetRow, below: Sequence[SheetRow], lexicon: Lexicon) -> bool:
    cells, usual = row.filled, median_high(len(one.filled) for one in below)
    if row.has_open_quote or len(cells) > 3:
        return False
    if FORM_FIELD.match(" ".join(cells)) or is_section(row):
        return True
    if len(cells) == 1:
        return (
            not (wordiness(cells[0]) > 0.5 and cells[0].islower())
            if usual > 1
            else _heads_list(row, below, lexicon)
        )
    has_word = any(wordiness(cell) == 1 for cell in cells)
    if len(cells) != usual:
        return not has_word or (usual > 3 and wordiness(cells[-1]) < 1)
    return (not has_word and any(map(SECTION.fullmatch, cells))) or _is_capitalised_alone(row, below, lexicon)


def _heads_list(row: SheetRow, below: Sequence[SheetRow], lexicon: Lexicon) -> bool:
    """Whether a lone cell above other lone cells is a title."""
    text = row.filled[0]
    if " " in text and (ABOUT_WORDS.fullmatch(text) or (wordiness(text) < 0.5 and text[0].isupper())):
        return True
    is_set_off = below[0].number > row.number + 1 and below[-1].number - below[0].number == len(below) - 1 > 1
    return (is_set_off and not text.islower()) or _is_capitalised_alone(row, below, lexicon)


def _is_capitalised_alone(row: SheetRow, below: Sequence[SheetRow], lexicon: Lexicon) -> bool:
    """As "Animals" is above "cat", "dog" and "hen". A name has its capital by right."""
    if len(below) < 3 or any(cell[0].islower() or len(cell.split()) > 3 for cell in row.filled):
        return False
    are_small = any(all(one.cell(at)[:1].islower() for one in below) for at, cell in enumerate(row.cells) if cell)
    entry = lexicon.look_up(row.filled[0].split()[-1])
    return are_small and (len(row.filled) > 1 or (entry is not None and entry.spelling.islower()))
