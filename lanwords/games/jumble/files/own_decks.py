"""The decks that this app's user has imported."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from secrets import token_hex

from lanwords.core.errors import Problem
from lanwords.core.records import Record
from lanwords.core.text import one_line
from lanwords.games.jumble.decks.deck import MAX_DECK_NAME_LENGTH, Cards, Deck, Level
from lanwords.games.jumble.files.built_in import built_in
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.store.versioned import VersionedFile

FORMAT = 2


class Stored(Record, frozen=True):
    """A deck's file, of either format."""

    name: str
    language: str
    level: Level
    cards: Cards | None = None
    """In format 1."""
    rows: Cards | None = None
    """In format 2, which may have one-word cards. An app that knows only format 1 would drop those in silence.
    Since it finds no `cards`, it leaves the deck alone."""


class OwnDecks:
    """The folder `decks` in the data folder, with one file for each deck."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "decks"

    def all(self) -> list[Deck]:
        return sorted(self._by_path().values(), key=lambda deck: deck.name.casefold())

    def add(self, deck: Deck) -> Deck:
        """Saves a deck under a name that no other has, so that none is overwritten. Raises a `Problem`."""
        taken = {other.name.casefold(): other for other in (*built_in(), *self.all())}
        for name in _names(deck.name):
            if (other := taken.get(name.casefold())) is None or other == deck.but(name=other.name):
                break
        return other or self._save(self._folder / f"{token_hex(8)}.json", deck.but(name=name))

    def update(self, name: str, deck: Deck) -> Deck:
        """Puts an edited deck in the place of the one that had this name. Raises a `Problem`."""
        if (path := next(iter(self._named(name)), None)) is None:
            return self.add(deck)
        taken = {other.name.casefold() for other in (*built_in(), *self.all())} - {name.casefold()}
        return self._save(
            path, deck.but(name=next(one for one in _names(deck.name) if one.casefold() not in taken))
        )

    def namesake(self, deck: Deck) -> Path | None:
        """The file of another deck that has this one's name."""
        return next((path for path, other in self._named(deck.name).items() if other != deck), None)

    def replace(self, deck: Deck) -> Deck:
        """Puts it in the place of its `namesake`, whole or not at all. Raises a `Problem`."""
        path = self.namesake(deck)
        return self._save(path, deck) if path else self.add(deck)

    def remove(self, name: str) -> None:
        paths = list(self._named(name))
        if not paths:
            raise Problem(JumbleReason.NO_SUCH_OWN_DECK(name=one_line(name, MAX_DECK_NAME_LENGTH)))
        try:
            paths[0].unlink()
        except OSError as error:
            raise Problem(JumbleReason.DECK_NOT_DELETED(cause=error.strerror)) from None

    def _save(self, path: Path, deck: Deck) -> Deck:
        try:
            self._folder.mkdir(exist_ok=True)
        except OSError as error:
            raise Problem(JumbleReason.DECK_NOT_KEPT(folder=self._folder, cause=error.strerror)) from None
        with suppress(OSError):
            VersionedFile(path, Stored, FORMAT).save(Stored(deck.name, deck.language, deck.level, rows=deck.cards))
        if _load(path) != deck.but(own=True):
            raise Problem(JumbleReason.DECK_DISK_FULL(folder=self._folder))
        return deck

    def _named(self, name: str) -> dict[Path, Deck]:
        return {path: deck for path, deck in self._by_path().items() if deck.name.casefold() == name.casefold()}

    def _by_path(self) -> dict[Path, Deck]:
        found = {path: _load(path) for path in sorted(self._folder.glob("*.json"))}
        return {path: deck for path, deck in found.items() if deck}


def _names(name: str) -> Iterator[str]:
    """The name, and then the same with one number after another."""
    yield name
    yield from (f"{name[: MAX_DECK_NAME_LENGTH - 5]} {number}" for number in count(2))


def _load(path: Path) -> Deck | None:
    stored = VersionedFile(path, Stored, FORMAT).load()
    cards = stored and (stored.rows or stored.cards)
    return Deck(stored.name, stored.language, stored.level, cards, own=True) if stored and cards else None
