"""Decks as files and as pasted text: a card a row."""

from collections.abc import Sequence
from pathlib import Path

from lanwords.core.errors import Problem
from lanwords.core.messages import Message
from lanwords.core.text import one_line
from lanwords.games.jumble.decks.deck import LETTERS, MAX_CARDS, Card, Deck
from lanwords.games.jumble.files.doubts import encoding_doubts, language_doubts
from lanwords.games.jumble.files.draft import Draft, check_count, checked
from lanwords.games.jumble.files.tables.cards import Found, SheetCards, cards_in
from lanwords.games.jumble.files.tables.columns import wordiness
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.store.spreadsheets.reading import GUESSED, Table, read_table, text_table
from lanwords.store.spreadsheets.reading import WrongEncoding as WrongEncoding
from lanwords.store.spreadsheets.writing import write_workbook
from lanwords.words.lexicon import Lexicon

ENCODINGS = {
    GUESSED: "Windows-1252",
    "mac_roman": "Mac",
    "cp850": "DOS",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1254": "Windows-1254",
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
}
"""Those that the window offers, with their names."""
TEMPLATE = (
    Card("It keeps your head warm", ("hood", "beret", "scarf", "bonnet")),
    Card("To move in a hurry", ("dash", "rush", "sprint", "scurry")),
)


def read_draft(path: Path, lexicon: Lexicon, encoding: str | None = None) -> Draft:
    """Raises a `Problem` if the file as a whole cannot be read. Faulty rows stay in the draft."""
    return _draft(read_table(path, encoding), one_line(path.name, 80), path.stem, lexicon)


def pasted_draft(text: str, name: str, lexicon: Lexicon) -> Draft:
    """Like `read_draft`."""
    return _draft(text_table(text, name), name, name, lexicon)


def read_deck(path: Path, lexicon: Lexicon) -> Deck:
    """Raises a `Problem`; for faulty cards, `FaultyRows` with all of them."""
    return read_draft(path, lexicon).deck(lexicon)


def write_deck(path: Path, cards: Sequence[Card]) -> None:
    words = ("word",) if all(len(card.words) == 1 for card in cards) else LETTERS
    rows = [("definition", *words), *((card.definition, *card.words) for card in cards)]
    write_workbook(path, rows, (50, 16, 16, 16, 16))


def _draft(table: Table, source: str, name: str, lexicon: Lexicon) -> Draft:
    rows = [row for sheet in table.sheets for row in sheet]
    if sum(not row.filled[0].isdecimal() or len(row.filled) > 1 for row in rows) > 2 * MAX_CARDS:
        raise Problem(JumbleReason.TOO_MANY_CARDS(name=source, count=len(rows), limit=MAX_CARDS))
    remarks: list[Message] = []
    if table.is_guessed:
        remarks += encoding_doubts((cell for row in rows for cell in row.cells), source, lexicon)
    found: list[Found] = []
    for sheet in table.sheets:
        cards = cards_in(sheet, f"{source} ({sheet[0].sheet})" if sheet[0].sheet else source, lexicon)
        if len(table.sheets) > 1 and _are_notes(cards):
            remarks.append(JumbleReason.SHEET_LEFT_OUT(sheet=sheet[0].sheet))
        else:
            found += cards.found
            remarks += cards.remarks
    check_count(len(found), source)
    remarks[:0] = language_doubts([one.card for one in found], lexicon)
    entries = tuple(checked(card, lexicon, row.number, row.sheet, fault) for row, card, fault in found)
    return Draft(source, name, entries, tuple(remarks), table.is_guessed)


def _are_notes(sheet: SheetCards) -> bool:
    """Whether a sheet has sentences, and not words."""
    wordy = sum(any(wordiness(word) > 0.5 for word in one.card.words) for one in sheet.found)
    return not sheet.has_header and 2 * wordy <= len(sheet.found)
