"""A deck's cards, with fields in which to change the one that is selected."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from lanwords.core.text import one_line
from lanwords.games.jumble.decks.deck import Card
from lanwords.games.jumble.files.draft import Entry, checked
from lanwords.words.alphabet import Alphabet
from lanwords.words.lexicon import Lexicon
from ui.games.jumble.decks.card_list import CardList
from ui.text.language import tr
from ui.widgets.buttons import Button
from ui.widgets.field import Field
from ui.widgets.panel import Column, Row

MAX_TYPED = 1000


class CardEditor(Column):
    """Each key that is typed checks the card again. Enter goes on to the next faulty one."""

    edited = Signal()

    _lexicon: Lexicon
    """It comes with the entries."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.rows = CardList(tr("The cards"), Alphabet(""))
        self.clue, self.words = (
            Field(tr("Definition"), MAX_TYPED),
            Field(tr("A word, or four with commas"), MAX_TYPED),
        )
        self.delete = Button(tr("Delete"), self._delete, "link")
        self._fields = Row(
            (self.clue, 5), (self.words, 4), self.delete, Button(tr("Add"), self._add, "link"), gap=8
        )
        super().__init__((self.rows, 1), self._fields, gap=8)
        self.rows.selected.connect(self._fill_fields)
        self.rows.opened.connect(lambda _at: self.words.setFocus())
        for field in (self.clue, self.words):
            field.edit.textEdited.connect(self._change)
            field.edit.returnPressed.connect(self._go_on)

    def show_entries(self, entries: Sequence[Entry], lexicon: Lexicon) -> None:
        """Selects the first that is faulty."""
        self._lexicon, self.rows.alphabet, self.entries = lexicon, lexicon.alphabet, list(entries)
        self.rows.show_items(self.entries, self._faulty_from(0) or 0)
        self._fields.show()

    def show_nothing(self) -> None:
        self.entries = []
        self.rows.show_items(self.entries)
        self._fields.hide()

    def _faulty_from(self, start: int) -> int | None:
        order = (*range(start, len(self.entries)), *range(start))
        return next((at for at in order if self.entries[at].faults), None)

    def _fill_fields(self, at: int) -> None:
        card = self.entries[at].card
        for field, text in ((self.clue, card.definition), (self.words, ", ".join(card.words))):
            field.edit.setText(text)
            field.edit.setCursorPosition(0 if field is self.clue else len(text))
        self.delete.setEnabled(len(self.entries) > 1)

    def _change(self) -> None:
        words = (one_line(word, MAX_TYPED) for word in self.words.text.split(","))
        card, old = (
            Card(one_line(self.clue.text, MAX_TYPED), tuple(filter(None, words))),
            self.entries[self.rows.at],
        )
        self.entries[self.rows.at] = checked(card, self._lexicon, old.number, old.sheet)
        self.rows.viewport().update()
        self.edited.emit()

    def _go_on(self) -> None:
        """Enter also accepts a card whose only fault was in the file, such as an open quotation mark."""
        self._change()
        if (at := self._faulty_from(self.rows.at + 1)) is not None:
            self.rows.pick(at)

    def _add(self) -> None:
        self.entries.append(checked(Card("", ()), self._lexicon))
        self.rows.show_items(self.entries, len(self.entries) - 1)
        self.clue.setFocus()
        self.edited.emit()

    def _delete(self) -> None:
        del self.entries[(at := self.rows.at)]
        self.rows.show_items(self.entries, at)
        self.edited.emit()
