"""A deck that is not kept yet: its cards, each with its faults, and what its author should know."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lanwords.core.errors import Problem
from lanwords.core.messages import Message
from lanwords.core.text import one_line
from lanwords.games.jumble.decks.deck import (
    MAX_CARDS,
    MAX_DECK_NAME_LENGTH,
    Card,
    Deck,
    card_faults,
    card_remarks,
    level_of,
)
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.words.lexicon import Lexicon


class Entry(NamedTuple):
    """One card of a draft."""

    card: Card
    faults: tuple[Message, ...]
    remarks: tuple[Message, ...]
    number: int = 0
    """Of its row in the file."""
    sheet: str = ""
    row_fault: Message | None = None
    """One that only the file shows, such as an open quotation mark."""

    @property
    def where(self) -> Message:
        return (JumbleReason.ROW_OF_SHEET if self.sheet else JumbleReason.ROW)(sheet=self.sheet, number=self.number)


def checked(card: Card, lexicon: Lexicon, number: int = 0, sheet: str = "", fault: Message | None = None) -> Entry:
    """With a `fault` of its row, the card's own faults would only mislead."""
    faults = (fault,) if fault else tuple(card_faults(card, lexicon))
    return Entry(card, faults, () if faults else tuple(card_remarks(card, lexicon)), number, sheet, fault)


def _fault_lines(entries: Iterable[Entry]) -> list[str]:
    return [f"{entry.where}: {fault}" for entry in entries for fault in entry.faults]


class FaultyRows(Problem):
    """A file is no deck, because of some of its rows."""

    def __init__(self, source: str, entries: Sequence[Entry]) -> None:
        super().__init__(JumbleReason.FAULTY_ROWS(name=source))
        self._entries = entries

    def __str__(self) -> str:
        return "\n".join((str(self.message), *_fault_lines(self._entries)))


class Draft(NamedTuple):
    source: str
    """What messages call it, such as the name of its file."""
    name: str
    entries: tuple[Entry, ...]
    remarks: tuple[Message, ...] = ()
    """On the file as a whole: what was left out, and what was guessed."""
    is_encoding_guessed: bool = False

    def report(self) -> list[str]:
        """For a terminal: a line for each remark and each fault."""
        remarks = (f"{entry.where}: {remark}" for entry in self.entries for remark in entry.remarks)
        return [*map(str, self.remarks), *remarks, *_fault_lines(self.entries)]

    def deck(self, lexicon: Lexicon, skip_faulty: bool = False) -> Deck:
        """Raises a `Problem`: `FaultyRows` if it has any that may not be skipped, or no others."""
        cards = tuple(entry.card for entry in self.entries if not entry.faults)
        if len(cards) < len(self.entries) and not (skip_faulty and cards):
            raise FaultyRows(self.source, self.entries)
        check_count(len(cards), self.source)
        name = lexicon.masked_name(one_line(self.name, MAX_DECK_NAME_LENGTH)) or "deck"
        return Deck(name, lexicon.language.code, level_of(cards), cards, own=True)


def check_count(cards: int, source: str) -> None:
    """Raises a `Problem` if a deck cannot have so many."""
    if not cards:
        raise Problem(JumbleReason.NO_CARDS(name=source))
    if cards > MAX_CARDS:
        raise Problem(JumbleReason.TOO_MANY_CARDS(name=source, count=cards, limit=MAX_CARDS))


def draft_of(deck: Deck, lexicon: Lexicon) -> Draft:
    return Draft(deck.name, deck.name, tuple(checked(card, lexicon, at) for at, card in enumerate(deck.cards, 1)))
