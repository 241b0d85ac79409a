"""The decks that this app's user has imported."""

from contextlib import suppress
from itertools import count, repeat
from pathlib import Path
from secrets import token_hex

from lanwords.core.errors import Problem
from lanwords.core.text import one_line
from lanwords.games.jumble.decks.deck import MAX_DECK_NAME_LENGTH, Deck
from lanwords.games.jumble.files.built_in import built_in
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.store.versioned import VersionedFile

FORMAT = 1


class OwnDecks:
    """The folder `decks` in the data folder, with one file for each deck."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "decks"

    def all(self) -> list[Deck]:
        return sorted(self._by_path().values(), key=lambda deck: deck.name.casefold())

    def add(self, deck: Deck) -> Deck:
        """Saves a deck under a name that no other has, so that none is overwritten. Raises a `Problem`."""
        taken = {other.name.casefold(): other for other in (*built_in(), *self.all())}
        numbered = map("{} {}".format, repeat(deck.name[: MAX_DECK_NAME_LENGTH - 5]), count(2))
        while (other := taken.get(deck.name.casefold())) and other.but(name=deck.name) != deck:
            deck = deck.but(name=next(numbered))
        if other:
            return other
        return self._save(self._folder / f"{token_hex(8)}.json", deck)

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
        file = VersionedFile(path, Deck, FORMAT)
        with suppress(OSError):
            file.save(deck)
        if file.load() != deck:
            raise Problem(JumbleReason.DECK_DISK_FULL(folder=self._folder))
        return deck

    def _named(self, name: str) -> dict[Path, Deck]:
        return {path: deck for path, deck in self._by_path().items() if deck.name.casefold() == name.casefold()}

    def _by_path(self) -> dict[Path, Deck]:
        found = {path: VersionedFile(path, Deck, FORMAT).load() for path in sorted(self._folder.glob("*.json"))}
        return {path: deck for path, deck in found.items() if deck}
