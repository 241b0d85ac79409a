"""A file on its way to being a deck: its cards, or every faulty row with its cause."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from lanwords.client.languages import language_names
from lanwords.core.errors import Problem
from lanwords.games.jumble.decks.deck import Deck
from lanwords.games.jumble.decks.deck_transfer import pieces_of
from lanwords.games.jumble.files.deck_files import FaultyRows, read_deck
from lanwords.games.jumble.files.own_decks import OwnDecks
from lanwords.games.jumble.model import Options
from lanwords.table.actions import Amend, SetOptions
from lanwords.table.scene import Scene
from lanwords.words.lexicon import Library
from ui.app.session import Session
from ui.games.common.new_standings import change_game
from ui.games.jumble.decks.file_sheet import FileSheet
from ui.style import theme
from ui.text.language import tr, trn, words
from ui.widgets.buttons import Button, Choice, Switch
from ui.widgets.input.accessibility import announce
from ui.widgets.label import Label, Paragraph
from ui.widgets.lists.two_column_list import TwoColumnList
from ui.widgets.panel import Row

MAX_DOUBTS = 12


def choose_deck(session: Session, deck: Deck | None) -> None:
    """For the table at which the player sits, which then plays Word Jumble. None is all the built-in decks."""
    try:
        pieces = pieces_of(deck) if deck and deck.own else ()
    except Problem as problem:
        session.refused.emit(words(problem.message))
        return

    def set_options() -> None:
        options = session.options()
        options = options if isinstance(options, Options) else Options(options.language)
        options = options.but(deck=deck.name if deck and not deck.own else "", own=bool(deck and deck.own))
        session.client.submit(SetOptions("jumble", options.but(language=deck.language) if deck else options))
        for piece in pieces:
            session.client.submit(Amend("jumble", piece))

    change_game(session, "jumble", set_options)


class Preview(NamedTuple):
    deck: Deck
    unknown: list[str]
    """Its words that are not in the dictionary."""
    has_namesake: bool


def _preview(path: Path, language: str, library: Library, store: OwnDecks) -> Preview | Problem:
    try:
        lexicon = library.lexicon(language)
        deck = read_deck(path, lexicon)
    except Problem as problem:
        return problem
    words = dict.fromkeys(word for card in deck.cards for word in card.words)
    return Preview(deck, [word for word in words if lexicon.look_up(word) is None], bool(store.namesake(deck)))


class ImportSheet(FileSheet):
    def __init__(self, session: Session, path: Path) -> None:
        self._session, self._path = session, path
        self._language = session.options().language
        self.deck: Deck | None = None
        self._readings = 0
        self._keeping = False
        self.summary, self.rows = Paragraph(colour=theme.TEXT), TwoColumnList(tr("The rows of the file"))
        names = language_names()
        self.language = Choice(names, self._read, tr("The language of the words"))
        self.doubts = Paragraph(size=15, colour=theme.PINK)
        self._store = OwnDecks(session.client.folder)
        self.replacing: Switch = Switch(tr("Replace my deck of this name"), lambda on: self.replacing.choose(on))
        self.again = Button(tr("Read the file again"), lambda: self._read(self._language))
        self.keep = Button(tr("Keep this deck"), self._keep, "primary")
        parts = (
            self.summary,
            self.doubts,
            (self.rows, 1),
            Label(self.language.accessibleName(), 14, theme.MUTED),
            self.language,
            self.replacing,
            Row(self.again, self.keep),
        )
        super().__init__(tr("Import a deck"), *parts, width=960, tall=True)
        self.doubts.hide()
        self.replacing.hide()
        self._read(self._language)

    def follow(self, scene: Scene) -> bool:
        self.keep.say(tr("Play this deck") if self._in_lobby else tr("Keep this deck"))
        return True

    def show_failure(self, sentence: str) -> None:
        self._keeping = False
        self.summary.say(sentence, theme.RED)

    @property
    def _in_lobby(self) -> bool:
        scene = self._session.scene
        return (
            scene is not None
            and scene.view.phase == "lobby"
            and not scene.view.running
            and scene.view.starts_at is None
        )

    def _read(self, language: str) -> None:
        if self._keeping:
            return
        self._language, self.deck = language, None
        self._readings += 1
        self.language.show_value(language)
        self.summary.say(tr("Reading the file…"), theme.MUTED)
        self.keep.setEnabled(False)
        work = partial(_preview, self._path, language, self._session.client.engine.library, self._store)
        self.read(work, partial(self._show_reading, self._readings))

    def _show_reading(self, number: int, found: Preview | Problem) -> None:
        if number != self._readings:  # another language has been chosen meanwhile
            return
        if isinstance(found, Preview):
            self._show_cards(found)
        elif isinstance(found, FaultyRows):
            self.summary.say(words(found.message), theme.RED)
            self.rows.show_pairs(
                [(f"✗ {words(fault.where)}", words(fault.cause)) for fault in found.faults], 0.16, theme.RED
            )
        else:
            self.summary.say(words(found.message), theme.RED)
            self.rows.show_pairs([])
        self.keep.setEnabled(self.deck is not None)
        self.replacing.setVisible(isinstance(found, Preview) and found.has_namesake)
        self._show_doubts(found.unknown if isinstance(found, Preview) else [])
        announce(self, self.summary.text)
        if self.window().focusWidget() is self:
            (self.keep if self.deck else self.again).setFocus()

    def _show_cards(self, preview: Preview) -> None:
        self.deck = deck = preview.deck
        self.summary.say(
            trn("✓ {name}: {n} card", "✓ {name}: {n} cards", len(deck.cards), name=deck.name), theme.GREEN
        )
        shown = {word: word.upper() for card in deck.cards for word in card.words}
        shown |= {word: f"{word.upper()} (?)" for word in preview.unknown}
        self.rows.show_pairs(
            [(card.definition, " · ".join(shown[word] for word in card.words)) for card in deck.cards]
        )

    def _show_doubts(self, unknown: list[str]) -> None:
        """They do not stop the import, since names and the terms of a school subject are welcome."""
        listed = ", ".join(unknown[:MAX_DOUBTS]).upper() + (", …" if len(unknown) > MAX_DOUBTS else "")
        self.doubts.say(
            tr("Not in the dictionary, so check the spelling: {words}", words=listed) if unknown else ""
        )
        self.doubts.setVisible(bool(unknown))

    def _keep(self) -> None:
        if self.deck is None or self._keeping:
            return
        self._keeping = True
        self.summary.say(tr("Saving…"), theme.MUTED)
        keep = self._store.replace if self.replacing.chosen else self._store.add
        self.write(partial(keep, self.deck), partial(self._finish, self._in_lobby))

    def _finish(self, to_play: bool, deck: Deck) -> None:
        """The deck is played only if the player asked for that, still waits for it, and the table still can."""
        was_open = self.is_open
        if was_open:
            self.closed.emit()
        if was_open and to_play and self._in_lobby:
            choose_deck(self._session, deck)
        else:
            self._session.noted.emit(tr("{name} is kept. Choose it in the lobby of Word Jumble.", name=deck.name))
