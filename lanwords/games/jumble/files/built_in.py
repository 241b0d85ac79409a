"""The decks that ship with the app, and which of their cards it has shown."""

import csv
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import get_args

from lanwords.core.records import Record
from lanwords.games.jumble.decks.deck import Card, Deck, Level, card_key
from lanwords.games.jumble.model import View
from lanwords.store.library import BuiltInLibrary, languages
from lanwords.store.versioned import VersionedFile
from lanwords.store.writer import writer_for

FORMAT = 1
MAX_SEEN = 3000


class Seen(Record, frozen=True):
    """The contents of `seen-cards.json`."""

    cards: tuple[int, ...] = ()
    """Their keys, the latest last."""


class BuiltInDecks(BuiltInLibrary):
    """The word lists and the built-in decks. Without a folder, it forgets which cards it has shown."""

    def __init__(self, folder: Path | str | None = None) -> None:
        file = Path(folder, "seen-cards.json") if folder else None
        self._file = VersionedFile(file, Seen, FORMAT, writer_for(file.parent)) if file else None
        self._seen = Seen()
        self._shown: int | None = None

    def decks(self, language: str) -> tuple[Deck, ...]:
        return _built_in(language)

    def seen(self) -> Mapping[int, int]:
        self._seen = (self._file and self._file.load()) or self._seen  # another app may share the folder
        return {card: at for at, card in enumerate(self._seen.cards)}

    def show(self, definition: str, tiles: str = "") -> None:
        """Takes note that a card is on the table."""
        if (card := card_key(definition, tiles)) != self._shown:
            self._shown = card
            self._seen = Seen((*(other for other in self.seen() if other != card), card)[-MAX_SEEN:])
            if self._file:
                self._file.save(self._seen)


def note_shown(decks: BuiltInDecks, view: View) -> None:
    if view.definition is not None:
        decks.show(view.definition, view.scrambles[0])


def built_in() -> list[Deck]:
    """The built-in decks of every language."""
    return [deck for language in languages() for deck in _built_in(language)]


@cache
def _built_in(language: str) -> tuple[Deck, ...]:
    decks = []
    for level in get_args(Level):
        folder = files("resources").joinpath(f"decks/{language}/{level}")
        for file in sorted(folder.iterdir() if folder.is_dir() else (), key=lambda file: file.name):
            _header, *rows = csv.reader(file.read_text(encoding="utf-8").splitlines())
            cards = tuple(Card(definition, tuple(words)) for definition, *words in rows)
            decks.append(Deck(file.name.removesuffix(".csv"), language, level, cards))
    return tuple(decks)
