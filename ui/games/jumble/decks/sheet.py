"""The sheet on which a table picks its deck, and a player keeps their own."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from lanwords.client.languages import language_names
from lanwords.games.jumble.decks.deck import Card, Deck
from lanwords.games.jumble.decks.deck_transfer import Label as DeckLabel
from lanwords.games.jumble.files.deck_files import TEMPLATE, write_deck
from lanwords.games.jumble.files.own_decks import OwnDecks
from lanwords.games.jumble.game import JUMBLE
from lanwords.games.jumble.model import Options
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.desktop.file_dialog import ask_to_open, ask_to_save
from ui.games.jumble.decks.choosing import choose_deck
from ui.games.jumble.decks.file_sheet import FileSheet
from ui.games.jumble.decks.importing import ImportSheet
from ui.games.jumble.decks.pasting import PasteSheet
from ui.style import theme
from ui.text.language import tr, trn
from ui.widgets.buttons import Button, Option
from ui.widgets.label import Label, Paragraph
from ui.widgets.panel import Cards, Column, Row, Scroll


def deck_title(name: str) -> str:
    return name.capitalize()


def all_title(session: Session, options: Options) -> str:
    junior = options.young and has_junior(session, options.language)
    return tr("All junior decks") if junior else tr("All decks, shuffled together")


def has_junior(session: Session, language: str) -> bool:
    return any(deck.level == "junior" for deck in session.client.engine.content(JUMBLE).decks(language))


class OwnDeck(Row):
    def __init__(self, sheet: "DeckSheet", deck: Deck) -> None:
        self.play = Option(deck.name, partial(sheet.choose, deck), height=36, size=15)
        language = language_names().get(deck.language, deck.language)
        about = Label(f"{trn('{n} card', '{n} cards', len(deck.cards))} · {language}", 14, theme.MUTED)
        self.edit = Button(tr("Edit"), partial(sheet.preview, deck), "link")
        self.save = Button(tr("Save…"), partial(sheet.save, deck.name, deck.cards), "link")
        self.delete = Button(tr("Delete"), lambda: self._delete(sheet, deck), "link")
        self._sure = False
        super().__init__(Row(self.play, width=280), (about, 1), self.edit, self.save, self.delete, gap=8)

    def _delete(self, sheet: "DeckSheet", deck: Deck) -> None:
        if self._sure:
            sheet.delete(deck)
        self._sure = True
        self.delete.say(tr("Really delete?"))


class DeckSheet(FileSheet):
    bound_to_table = True

    def __init__(self, session: Session) -> None:
        self._session, self._store = session, OwnDecks(session.client.folder)
        self.all = Option("", partial(self.choose, None), height=40, size=16)
        self._built_in: dict[str, Deck] = {}
        """By language and name, so that another language gets other buttons."""
        self.built_in: Cards[Option] = Cards(lambda key: self._button(self._built_in[key]), gap=6)
        self._about = Paragraph(size=15)
        self._own: dict[str, Deck] = {}
        self.own: Cards[OwnDeck] = Cards(lambda name: OwnDeck(self, self._own[name]), gap=6)
        self.note = Paragraph(
            tr("A spelling list, or words with their meanings. You can also drop a file on this window."),
            15,
        )
        self.paste = Button(
            tr("Paste a list"), lambda: session.sheet_wanted.emit(PasteSheet(session)), height=40, size=15
        )
        self.bring = Button(tr("Import a file…"), self._import, height=40, size=15)
        self.template = Button(tr("Save a template…"), self._save_template, height=40, size=15)
        super().__init__(
            tr("Choose a deck"),
            self.all,
            self.built_in,
            self._about,
            Label(tr("Your own decks"), 17, theme.PINK, bold=True),
            self.note,
            Row(self.paste, self.bring, self.template),
            (Scroll(Column(self.own, None)), 1),
            width=820,
            tall=True,
        )
        self.read(self._store.all, self._show_own)

    def follow(self, scene: Scene) -> bool:
        session = self._session
        if not isinstance(options := session.options(), Options):
            return False
        decks = session.client.engine.content(JUMBLE).decks(options.language)
        self._built_in = {f"{deck.language} {deck.name}": deck for deck in decks}
        self.all.say(all_title(session, options))
        self.all.choose(not options.deck and not options.own)
        self.all.setVisible(bool(decks))
        for key, button in self.built_in.show_keys(self._built_in, 4).items():
            button.choose(self._built_in[key].name == options.deck and not options.own)
        self._about.say(
            tr("Every deck mixes all themes. When yours runs out, the others of its level follow.")
            if decks
            else tr("There is no built-in deck in this language.")
        )
        self._mark_own()
        return True

    def show_failure(self, sentence: str) -> None:
        self.note.say(sentence, theme.RED)

    def choose(self, deck: Deck | None) -> None:
        choose_deck(self._session, deck)
        self.closed.emit()

    def preview(self, source: Path | Deck) -> None:
        self._session.sheet_wanted.emit(ImportSheet(self._session, source))

    def save(self, name: str, cards: Sequence[Card]) -> None:
        safe = "".join(char if char.isalnum() or char in " -" else "_" for char in name)
        proposal = Path.home() / f"{safe}.xlsx"
        ask_to_save(self, tr("Save as a spreadsheet"), proposal, "Excel (*.xlsx)", partial(self._write, cards))

    def delete(self, deck: Deck) -> None:
        self.bring.setFocus()
        self._show_own([other for other in self._own.values() if other.name != deck.name])
        self.write(partial(self._store.remove, deck.name), lambda _: None)
        self.read(self._store.all, self._show_own)  # if that has failed, the deck is back

    def _button(self, deck: Deck) -> Option:
        name = deck_title(deck.name)
        caption = tr("{name} (junior)", name=name) if deck.level == "junior" else name
        return Option(caption, partial(self.choose, deck), height=36, size=15)

    def _show_own(self, decks: list[Deck]) -> None:
        self._own = {deck.name: deck for deck in decks}
        self.own.show_keys(self._own)
        self._mark_own()

    def _mark_own(self) -> None:
        scene = self._session.scene
        brought = scene.view.notes if scene and getattr(self._session.options(), "own", False) else None
        for name, row in self.own.cards.items():
            row.play.choose(isinstance(brought, DeckLabel) and brought.name == name)

    def _save_template(self) -> None:
        examples = (deck.cards[:2] for deck in self._built_in.values() if deck.language != "en")
        self.save(tr("My deck"), next(examples, TEMPLATE))

    def _write(self, cards: Sequence[Card], path: Path) -> None:
        def tell(_: None) -> None:
            if self.is_open:
                self.note.say(tr("Saved as {path}", path=path), theme.GREEN)
            else:
                self._session.noted.emit(tr("Saved as {path}", path=path))

        if self.is_open:
            self.note.say(tr("Saving…"), theme.MUTED)
        self.write(partial(write_deck, path, cards), tell)

    def _import(self) -> None:
        kinds = (
            f"{tr('Spreadsheets and text')} (*.csv *.tsv *.txt *.xlsx *.xls *.ods *.kvtml);;{tr('All files')} (*)"
        )
        ask_to_open(self, tr("Import a deck"), Path.home(), kinds, self.preview)
