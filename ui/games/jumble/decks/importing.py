"""The sheet that shows a file, a pasted list or an own deck as its cards, to be mended, kept and played."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from lanwords.client.languages import language_names
from lanwords.core.errors import Problem
from lanwords.games.jumble.decks.deck import MAX_DECK_NAME_LENGTH, Deck
from lanwords.games.jumble.files.deck_files import ENCODINGS, WrongEncoding
from lanwords.games.jumble.files.draft import Draft
from lanwords.games.jumble.files.own_decks import OwnDecks
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.games.jumble.decks.choosing import choose_deck
from ui.games.jumble.decks.editor import CardEditor
from ui.games.jumble.decks.file_sheet import FileSheet
from ui.games.jumble.decks.preview import Preview, Source, can_swap, preview, swapped
from ui.style import theme
from ui.text.language import tr, trn, words
from ui.text.wording import dotted
from ui.widgets.buttons import Button, Choice, Switch
from ui.widgets.field import Field
from ui.widgets.input.accessibility import announce
from ui.widgets.label import Label, Paragraph
from ui.widgets.panel import Row

MAX_UNKNOWN, MAX_REMARKS = 10, 3
CAPTION_WIDTH = 110


class ImportSheet(FileSheet):
    def __init__(
        self, session: Session, source: Path | str | Deck, back: Callable[[], object] | None = None
    ) -> None:
        """`back` leads to the text that was pasted."""
        self._session, self._source, self._store = session, source, OwnDecks(session.client.folder)
        self._language = source.language if isinstance(source, Deck) else session.options().language
        self._encoding: str | None = None
        self._preview: Preview | None = None
        self._readings = 0
        self._is_edited = self._keeping = False
        self.name = Field(tr("The deck's name"), MAX_DECK_NAME_LENGTH)
        self._naming = Row(self.name, width=300)
        self.summary, self.doubts = Paragraph(colour=theme.TEXT), Paragraph(size=14, colour=theme.PINK)
        self.editor = CardEditor()
        self.language = Choice(language_names(), self._choose_language, tr("The language of the words"))
        self.encoding = Choice(ENCODINGS, self._choose_encoding, tr("Encoding"))
        self._encodings = _captioned(tr("Encoding"), self.encoding)
        self.swap = Button(tr("Swap words and definitions"), self._swap, "link")
        self.replacing: Switch = Switch(tr("Replace my deck of this name"), lambda on: self.replacing.choose(on))
        self.again = Button(tr("Change the list") if back else tr("Read the file again"), back or self._read_source)
        self.keep = Button(tr("Keep this deck"), self._keep, "primary")
        parts = (
            Row(self._naming, (self.summary, 1), self.swap, gap=16),
            self.doubts,
            (self.editor, 1),
            self._encodings,
            _captioned(tr("Language"), self.language),
            Row(self.replacing, None, self.again, Row(self.keep, width=380)),
        )
        title = tr("Edit a deck") if isinstance(source, Deck) else tr("Import a deck")
        super().__init__(title, *parts, width=1020, tall=True)
        for part in (self.doubts, self.replacing, self.swap, self._encodings):
            part.hide()
        self.again.setVisible(not isinstance(source, Deck))
        self.editor.edited.connect(self._note_edit)
        self.name.edit.textEdited.connect(self._show_state)
        self._read_source()

    @property
    def draft(self) -> Draft | None:
        """As it stands after the player's changes."""
        if self._preview is None:
            return None
        return self._preview.draft._replace(name=self.name.text, entries=tuple(self.editor.entries))

    def follow(self, scene: Scene) -> bool:
        self._caption_keep()
        return True

    @property
    def holds_work(self) -> bool:
        return self._is_edited

    def show_failure(self, sentence: str) -> None:
        self._keeping = False
        self.summary.say(sentence, theme.RED)

    @property
    def _in_lobby(self) -> bool:
        view = self._session.scene and self._session.scene.view
        return bool(
            view and view.phase == "lobby" and view.may_set_up and not view.running and view.starts_at is None
        )

    def _choose_language(self, language: str) -> None:
        """A file is read again, since the language tells its columns apart; but not if changes would be lost."""
        if not self._keeping:
            self._language = language
            self._read(self.draft if self._is_edited and self.draft else self._source)

    def _choose_encoding(self, encoding: str) -> None:
        self._encoding = encoding
        self._read_source()

    def _swap(self) -> None:
        if self.draft and self.editor.isEnabled():
            self._is_edited = True
            self._read(swapped(self.draft))

    def _note_edit(self) -> None:
        self._is_edited = True
        self._show_state()

    def _read_source(self) -> None:
        self._is_edited = False
        self._read(self._source)

    def _read(self, source: Source) -> None:
        if self._keeping:
            return
        self._readings += 1
        self.language.show_value(self._language)
        self.summary.say(tr("Reading the file…"), theme.MUTED)
        self.keep.setEnabled(False)
        self.editor.setEnabled(False)
        library = self._session.client.engine.library
        work = partial(preview, source, tr("My list"), self._language, self._encoding, library, self._store)
        self.read(work, partial(self._show_reading, self._readings))

    def _show_reading(self, number: int, found: Preview | Problem) -> None:
        if number != self._readings:  # another language has been chosen meanwhile
            return
        self.editor.setEnabled(True)
        is_guessed = isinstance(found, Preview) and found.draft.is_encoding_guessed
        self._encodings.setVisible(is_guessed or isinstance(found, WrongEncoding) or self._encoding is not None)
        self.encoding.show_value(self._encoding or (next(iter(ENCODINGS)) if is_guessed else ""))
        self._preview = found if isinstance(found, Preview) else None
        if isinstance(found, Preview):
            self.name.edit.setText(self.name.text or found.draft.name)
            self.editor.show_entries(found.draft.entries, found.lexicon)
        else:
            self.summary.say(words(found.message), theme.RED)
            self.editor.show_nothing()
        self._naming.setVisible(self._preview is not None)
        self.swap.setVisible(self._preview is not None and can_swap(self._preview.draft))
        self._show_state()
        announce(self, self.summary.text)
        if self.window().focusWidget() is self:
            (self.keep if self.keep.isEnabled() else self.again).setFocus()

    def _show_state(self) -> None:
        draft, found = self.draft, self._preview
        if draft is None or found is None:
            self.doubts.hide()
            self.replacing.hide()
            return
        good = [entry.card for entry in draft.entries if not entry.faults]
        faulty = len(draft.entries) - len(good)
        to_mend = trn("✗ {n} to mend", "✗ {n} to mend", faulty) if faulty else ""
        cards = trn("{n} card", "{n} cards", len(good))
        self.summary.say(dotted(f"✓ {cards}" if good else "", to_mend), theme.RED if faulty else theme.GREEN)
        self.keep.setEnabled(bool(good) and self.editor.isEnabled())
        self._caption_keep()
        namesakes = (deck for deck in found.kept if deck.name.casefold() == draft.name.casefold())
        is_taken = any(list(deck.cards) != good for deck in namesakes)
        self.replacing.setVisible(is_taken and not isinstance(self._source, Deck))
        unknown = list(dict.fromkeys(word for card in good for word in card.words if word in found.unknown))
        self.doubts.say("\n".join(_doubts(draft, unknown)))
        self.doubts.setVisible(bool(self.doubts.text))

    def _caption_keep(self) -> None:
        if any(entry.faults for entry in self.editor.entries):
            self.keep.say(tr("Play without the faulty cards") if self._in_lobby else tr("Keep the good cards"))
        else:
            self.keep.say(tr("Play this deck") if self._in_lobby else tr("Keep this deck"))

    def _keep(self) -> None:
        draft, found = self.draft, self._preview
        if draft is None or found is None or self._keeping:
            return
        self._keeping = True
        self.summary.say(tr("Saving…"), theme.MUTED)
        keep = self._store.replace if self.replacing.chosen and self.replacing.isVisible() else self._store.add
        if isinstance(self._source, Deck):
            keep = partial(self._store.update, self._source.name)
        named = draft._replace(name=draft.name or found.draft.name)
        self.write(lambda: keep(named.deck(found.lexicon, skip_faulty=True)), partial(self._finish, self._in_lobby))

    def _finish(self, to_play: bool, deck: Deck) -> None:
        """The deck is played only if the player asked for that, still waits for it, and the table still can."""
        was_open = self.is_open
        if was_open:
            self.closed.emit()
        if was_open and to_play and self._in_lobby:
            choose_deck(self._session, deck)
        else:
            self._session.noted.emit(tr("{name} is kept. Choose it in the lobby of Word Jumble.", name=deck.name))


def _captioned(caption: str, choice: Choice[str]) -> Row:
    return Row(Row(Label(caption, 14, theme.MUTED), width=CAPTION_WIDTH), (choice, 1))


def _doubts(draft: Draft, unknown: list[str]) -> list[str]:
    """Unknown words do not stop the import, since names and the terms of a school subject are welcome."""
    lines = [words(remark) for remark in draft.remarks[:MAX_REMARKS]]
    if len(draft.remarks) > MAX_REMARKS:
        lines[-1] += f" (+{len(draft.remarks) - MAX_REMARKS})"
    if unknown:
        listed = ", ".join(unknown[:MAX_UNKNOWN]).upper() + (", …" if len(unknown) > MAX_UNKNOWN else "")
        lines.append(tr("Not in the dictionary, so check the spelling: {words}", words=listed))
    return lines
