"""Decks as spreadsheets: a definition and four words a row."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lanwords.core.errors import Problem
from lanwords.core.messages import Message
from lanwords.core.text import one_line
from lanwords.games.jumble.decks.deck import (
    LETTERS,
    MAX_CARDS,
    MAX_DECK_NAME_LENGTH,
    Card,
    Deck,
    card_faults,
    level_of,
)
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.store.spreadsheets import SheetRow, read_sheets, write_workbook
from lanwords.words.lexicon import Lexicon

COLUMNS = 1 + len(LETTERS)
TEMPLATE = (
    Card("It keeps your head warm", ("hood", "beret", "scarf", "bonnet")),
    Card("To move in a hurry", ("dash", "rush", "sprint", "scurry")),
)
WORD_HEADING = re.compile(r"(?:(?:[^\W\d_]+[\W_]*)??([1-9])|(?:[^\W\d_]+[\W_]+|word)?([a-z]))\W*")
DEFINITION_HEADING = re.compile(r"d[eé]f|clue|hint|question|meaning|descri|beschreib|bedeutung|frage|pista|indice")
WORDS_HEADING = re.compile(r"(words?|answers?|w[oö]rt(er)?|mots?|palabras?)")
NUMBER = re.compile(r"#?\d+[.)]?")
RULE = re.compile(r"[-:= ]*|sep=.?|```\w*")


class RowFault(NamedTuple):
    """One reason why a row is no playable card."""

    row: SheetRow
    cause: Message

    @property
    def where(self) -> Message:
        row = self.row
        return (JumbleReason.ROW_OF_SHEET if row.sheet else JumbleReason.ROW)(sheet=row.sheet, number=row.number)

    def __str__(self) -> str:
        return f"{self.where}: {self.cause}"


class FaultyRows(Problem):
    """A file is no deck, because of these `faults`."""

    def __init__(self, name: str, found: Sequence[RowFault]) -> None:
        super().__init__(JumbleReason.FAULTY_ROWS(name=name))
        self.faults = found

    def __str__(self) -> str:
        return "\n".join(map(str, (self.message, *self.faults)))


class Layout(NamedTuple):
    """Which columns hold the definition and the words."""

    definition: int
    words: tuple[int, ...]
    width: int
    """The number of columns with a heading. A cell further right means that its row has slipped."""


def read_deck(path: Path, lexicon: Lexicon) -> Deck:
    """Reads a spreadsheet as a deck. Raises a `Problem`; for faulty cards, `FaultyRows` with all of them."""
    name, sheets = one_line(path.name, 80), read_sheets(path, COLUMNS)
    rows = [row_and_card for sheet in sheets if _has_cards(sheet) for row_and_card in _cards(sheet)]
    if not rows:
        raise Problem(JumbleReason.NO_CARDS(name=name))
    if len(rows) > MAX_CARDS:
        raise Problem(JumbleReason.TOO_MANY_CARDS(name=name, count=len(rows), limit=MAX_CARDS))
    if found := [RowFault(row, cause) for row, card in rows for cause in _faults(card, lexicon)]:
        raise FaultyRows(name, found)
    cards = tuple(card for _, card in rows)
    title = lexicon.masked_name(one_line(path.stem, MAX_DECK_NAME_LENGTH)) or "deck"
    return Deck(title, lexicon.language.code, level_of(cards), cards, own=True)


def write_deck(path: Path, cards: Sequence[Card]) -> None:
    rows = [("definition", *LETTERS), *((card.definition, *card.words) for card in cards)]
    write_workbook(path, rows, (50, 16, 16, 16, 16))


def _faults(card: Card, lexicon: Lexicon) -> list[Message]:
    if len(card.words) > len(LETTERS):
        return [JumbleReason.TOO_MANY_WORDS(count=len(card.words))]
    return card_faults(card, lexicon)


def _has_cards(sheet: list[SheetRow]) -> bool:
    """Whether any row looks like a card. A sheet of notes has none."""
    return any(len(_card(row, None).words) >= len(LETTERS) - 1 for row in sheet)


def _cards(sheet: list[SheetRow]) -> Iterator[tuple[SheetRow, Card]]:
    """Titles above the first card are passed over. Further down, a lone cell is a card that lacks its words."""
    rows = [row for row in sheet if not all(map(RULE.fullmatch, row.cells))]
    header = next((at for at, row in enumerate(rows) if _layout(row)), 0)
    layout, begun = _definition_last(rows), False
    for at, row in enumerate(rows):
        if found := _layout(row):
            layout = found
            continue
        card = _card(row, layout)
        is_title = len(card.words) < (len(LETTERS) - 1 if at < header else 1) and not begun
        is_comment = not card.words and card.definition.startswith("#")
        if not is_title and not is_comment and (card.words or not NUMBER.fullmatch(card.definition or "0")):
            begun = True
            yield row, card


def _definition_last(rows: list[SheetRow]) -> Layout | None:
    """The layout of a sheet without a header, if its phrases stand in the last column and not the first."""
    full = [row.cells for row in rows if len(row.cells) >= COLUMNS and all(row.cells[:COLUMNS])]
    phrases = [sum(" " in cells[at] for cells in full) for at in range(COLUMNS)]
    is_last = 2 * phrases[-1] > len(full) > 2 * phrases[0] and not any(any(cells[COLUMNS:]) for cells in full)
    return Layout(len(LETTERS), tuple(range(len(LETTERS))), COLUMNS) if is_last else None


def _layout(row: SheetRow) -> Layout | None:
    headings = {at: cell.casefold() for at, cell in enumerate(row.cells) if cell}
    marks = {
        "".join(found.groups("")): at for at, cell in headings.items() if (found := WORD_HEADING.fullmatch(cell))
    }
    words = tuple(at for at, cell in headings.items() if WORDS_HEADING.fullmatch(cell))
    named = [at for at, cell in headings.items() if DEFINITION_HEADING.match(cell)]
    if order := next((order for order in ("abcd", "1234") if marks.keys() >= set(order)), None):
        words = tuple(marks[mark] for mark in order)
    elif not (named and len(headings[named[0]].split()) == 1 and len(words) in (1, len(LETTERS))):
        return None
    if len(words) == 1:  # one heading over all four
        words = tuple(at for at in range(words[0], words[0] + len(LETTERS)) if at == words[0] or at not in headings)
    before = [at for at in headings if at < min(words)] or [min(words) - 1] * (min(words) > 0)
    others = [at for at in headings if at not in words]
    definition = next(iter([at for at in named if at not in words] or before[-1:] or others), None)
    return None if definition is None else Layout(definition, words, max(*headings, *words) + 1)


def _card(row: SheetRow, layout: Layout | None) -> Card:
    cells = row.cells
    if layout:
        cells += ("",) * layout.width
        definition, words = cells[layout.definition], [cells[at] for at in layout.words if cells[at]]
        words += filter(None, cells[layout.width :])
    else:
        definition, *words = filter(None, cells)
        if NUMBER.fullmatch(definition) and len(words) > len(LETTERS):
            definition, *words = words
    if len(words) == 1 and len(listed := re.split(r"\s*[,;/]\s*", words[0])) > 1:
        words = listed
    return Card(definition, tuple(words))
