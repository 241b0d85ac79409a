"""The sheet on which a table picks its deck, and a player keeps their own."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from lanwords.core.errors import Problem
from lanwords.games.jumble.deck import Card, Deck
from lanwords.games.jumble.model import Options
from lanwords.store.deck_files import TEMPLATE, write_deck
from lanwords.store.library import languages
from lanwords.store.own_decks import OwnDecks
from ui import theme
from ui.desktop.file_dialog import ask_to_open, ask_to_save
from ui.games.jumble.importing import ImportSheet, choose_deck
from ui.language import tr, trn
from ui.sentences import retell
from ui.session import Session
from ui.widgets.buttons import Button, Option
from ui.widgets.label import Label, Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Cards, Column, Row, Scroll


def deck_title(name: str) -> str:
    return name.capitalize()


def all_title(session: Session, options: Options) -> str:
    junior = options.young and has_junior(session, options.language)
    return tr("All junior decks") if junior else tr("All decks, shuffled together")


def has_junior(session: Session, language: str) -> bool:
    return any(deck.level == "junior" for deck in session.client.content.decks(language))


class OwnDeck(Row):
    def __init__(self, sheet: "DeckSheet", deck: Deck) -> None:
        self.play = Option(deck.name, partial(sheet.choose, deck), height=36, size=15)
        language = languages()[deck.language].name if deck.language in languages() else deck.language
        about = Label(f"{trn('{n} card', '{n} cards', len(deck.cards))} · {language}", 14, theme.MUTED)
        self.save = Button(tr("Save…"), partial(sheet.save, deck.name, deck.cards), "link")
        self.delete = Button(tr("Delete"), lambda: self._delete(sheet, deck), "link")
        self._sure = False
        super().__init__(Row(self.play, width=300), (about, 1), self.save, self.delete, gap=8)

    def _delete(self, sheet: "DeckSheet", deck: Deck) -> None:
        if self._sure:
            sheet.delete(deck)
        self._sure = True
        self.delete.say(tr("Really delete?"))


class DeckSheet(Sheet):
    def __init__(self, session: Session) -> None:
        self._session, self._store = session, OwnDecks(session.client.folder)
        options = session.options()
        assert isinstance(options, Options)
        built_in = {deck.name: deck for deck in session.client.content.decks(options.language)}
        self.all = Option(all_title(session, options), partial(self.choose, None), height=40, size=16)
        self.all.choose(not options.deck and not options.own)
        self.built_in: Cards[Option] = Cards(lambda name: self._button(built_in[name]), gap=6)
        for name, button in self.built_in.show_keys(built_in, 4).items():
            button.choose(name == options.deck and not options.own)
        self._own: dict[str, Deck] = {}
        self.own: Cards[OwnDeck] = Cards(lambda name: OwnDeck(self, self._own[name]), gap=6)
        self.note = Paragraph(
            tr("A definition and four words a row, as CSV or xlsx. You can also drop the file on this window."), 15
        )
        self.bring = Button(tr("Import a file…"), self._import, height=40, size=15)
        examples = next((deck.cards[:2] for deck in built_in.values() if deck.language != "en"), TEMPLATE)
        self.template = Button(
            tr("Save a template…"), partial(self.save, tr("My deck"), examples), height=40, size=15
        )
        about = (
            tr("Every deck mixes all themes. When yours runs out, the others of its level follow.")
            if built_in
            else tr("There is no built-in deck in this language.")
        )
        super().__init__(
            tr("Choose a deck"),
            self.all,
            self.built_in,
            Paragraph(about, 15),
            Label(tr("Your own decks"), 17, theme.PINK, bold=True),
            Paragraph(tr("The words of a card have 3 to 16 letters, and differ in length by two at most."), 15),
            self.note,
            Row(self.bring, self.template),
            (Scroll(Column(self.own, None)), 1),
            width=740,
            tall=True,
        )
        self.all.setVisible(bool(built_in))
        self._show_own()

    def choose(self, deck: Deck | None) -> None:
        choose_deck(self._session, deck)
        self.closed.emit()

    def save(self, name: str, cards: Sequence[Card]) -> None:
        safe = "".join(char if char.isalnum() or char in " -" else "_" for char in name)
        proposal = Path.home() / f"{safe}.xlsx"
        ask_to_save(self, tr("Save as a spreadsheet"), proposal, "Excel (*.xlsx)", partial(self._write, cards))

    def delete(self, deck: Deck) -> None:
        try:
            self._store.remove(deck.name)
        except Problem as problem:
            self.note.say(retell(str(problem)), theme.RED)
        self.bring.setFocus()
        self._show_own()

    def _button(self, deck: Deck) -> Option:
        name = deck_title(deck.name)
        caption = tr("{name} (junior)", name=name) if deck.level == "junior" else name
        return Option(caption, partial(self.choose, deck), height=36, size=15)

    def _show_own(self) -> None:
        self._own = {deck.name: deck for deck in self._store.all()}
        scene = self._session.scene
        brought = scene.view.notes if scene and getattr(self._session.options(), "own", False) else None
        for name, row in self.own.show_keys(self._own).items():
            row.play.choose(brought is not None and brought.name == name)

    def _write(self, cards: Sequence[Card], path: Path) -> None:
        try:
            write_deck(path, cards)
            self.note.say(tr("Saved as {path}", path=path), theme.GREEN)
        except Problem as problem:
            self.note.say(retell(str(problem)), theme.RED)

    def _import(self) -> None:
        kinds = f"{tr('Spreadsheets and text')} (*.csv *.tsv *.txt *.xlsx);;{tr('All files')} (*)"
        ask_to_open(self, tr("Import a deck"), Path.home(), kinds, self._read)

    def _read(self, path: Path) -> None:
        self._session.sheet_wanted.emit(ImportSheet(self._session, path))
