"""A file on its way to being a deck: its cards, or every faulty row with its cause."""

from pathlib import Path

from lanwords.core.errors import Problem
from lanwords.games.jumble.deck import Deck
from lanwords.games.jumble.model import Options
from lanwords.games.jumble.parcel import pieces_of
from lanwords.store.deck_files import FaultyRows, read_deck
from lanwords.store.library import languages
from lanwords.store.own_decks import OwnDecks
from lanwords.table.actions import Amend, SetOptions
from ui import theme
from ui.language import tr, trn
from ui.sentences import retell
from ui.session import Session
from ui.widgets.buttons import Button, Choice, Switch
from ui.widgets.label import Label, Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.pairs import Pairs
from ui.widgets.panel import Row

MOST_DOUBTS = 12


def choose_deck(session: Session, deck: Deck | None) -> None:
    """For the table at which the player sits, which then plays Word Jumble. None is all the built-in decks."""
    options = session.options()
    options = options if isinstance(options, Options) else Options(options.language)
    options = options.but(deck=deck.name if deck and not deck.own else "", own=bool(deck and deck.own))
    try:
        pieces = pieces_of(deck) if deck and deck.own else ()
    except Problem as problem:
        session.refused.emit(str(problem))
        return
    session.submit(SetOptions("jumble", options.but(language=deck.language) if deck else options))
    for piece in pieces:
        session.submit(Amend("jumble", piece))


class ImportSheet(Sheet):
    def __init__(self, session: Session, path: Path) -> None:
        self._session, self._path = session, path
        self._language = session.options().language
        self.deck: Deck | None = None
        self.summary, self.rows = Paragraph(colour=theme.TEXT), Pairs(tr("The rows of the file"))
        names = {code: language.name for code, language in languages().items()}
        self.language = Choice(names, self._read, tr("The language of the words"))
        self.doubts = Paragraph(size=15, colour=theme.PINK)
        self._store = OwnDecks(session.client.folder)
        self.replacing: Switch = Switch(tr("Replace my deck of this name"), lambda on: self.replacing.choose(on))
        self.again = Button(tr("Read the file again"), lambda: self._read(self._language))
        self.keep = Button(tr("Play this deck") if self._in_lobby else tr("Keep this deck"), self._keep, "primary")
        parts = (
            self.summary,
            self.doubts,
            (self.rows.scroller, 1),
            Label(self.language.accessibleName(), 14, theme.MUTED),
            self.language,
            self.replacing,
            Row(self.again, self.keep),
        )
        super().__init__(tr("Import a deck"), *parts, width=960, tall=True)
        self._read(self._language)
        self.setFocusProxy(self.keep if self.deck else self.again)

    @property
    def _in_lobby(self) -> bool:
        scene = self._session.scene
        return scene is not None and scene.view.phase == "lobby" and not scene.view.running

    def _read(self, language: str) -> None:
        self._language, self.deck = language, None
        self.language.show_value(language)
        unknown: list[str] = []
        try:
            lexicon = self._session.client.content.lexicon(language)
            self.deck = deck = read_deck(self._path, lexicon)
        except FaultyRows as faulty:
            self.summary.say(retell(faulty.summary), theme.RED)
            self.rows.show_pairs(
                [(f"✗ {retell(fault.where)}", retell(fault.cause)) for fault in faulty.faults], 0.16, theme.RED
            )
        except Problem as problem:
            self.summary.say(retell(str(problem)), theme.RED)
            self.rows.show_pairs([])
        else:
            self.summary.say(
                trn("✓ {name}: {n} card", "✓ {name}: {n} cards", len(deck.cards), name=deck.name), theme.GREEN
            )
            shown = {word: word.upper() for card in deck.cards for word in card.words}
            unknown = [word for word in shown if lexicon.look_up(word) is None]
            shown |= {word: f"{word.upper()} (?)" for word in unknown}
            self.rows.show_pairs(
                [(card.definition, " · ".join(shown[word] for word in card.words)) for card in deck.cards]
            )
        self.keep.setEnabled(self.deck is not None)
        self.replacing.setVisible(bool(self.deck and self._store.namesake(self.deck)))
        self._show_doubts(unknown)

    def _show_doubts(self, unknown: list[str]) -> None:
        """They do not stop the import, since names and the terms of a school subject are welcome."""
        listed = ", ".join(unknown[:MOST_DOUBTS]).upper() + (", …" if len(unknown) > MOST_DOUBTS else "")
        self.doubts.say(
            tr("Not in the dictionary, so check the spelling: {words}", words=listed) if unknown else ""
        )
        self.doubts.setVisible(bool(unknown))

    def _keep(self) -> None:
        if self.deck is None:
            return
        try:
            deck = (self._store.replace if self.replacing.chosen else self._store.add)(self.deck)
        except Problem as problem:
            self.summary.say(retell(str(problem)), theme.RED)
            return
        if self._in_lobby:
            choose_deck(self._session, deck)
        else:
            self._session.noted.emit(tr("{name} is kept. Choose it in the lobby of Word Jumble.", name=deck.name))
        self.closed.emit()
