"""Finds the deck that a command names."""

import os
from pathlib import Path

from lanwords.core.errors import Problem
from lanwords.core.text import one_line
from lanwords.games.jumble.decks.deck import Deck
from lanwords.games.jumble.files.built_in import built_in
from lanwords.games.jumble.files.deck_files import read_deck
from lanwords.games.jumble.files.own_decks import OwnDecks
from lanwords.games.jumble.reasons import JumbleScriptReason
from lanwords.store.library import BuiltInLibrary


def find_deck(name: str, folder: Path, language: str) -> Deck:
    """A file, which is read in that language, or else a deck of that name. Raises a `Problem`."""
    if not os.path.isfile(name):
        for deck in (*built_in(), *OwnDecks(folder).all()):
            if deck.name.casefold() == name.casefold():
                return deck
        if Path(name).name == name and not Path(name).suffix:
            raise Problem(JumbleScriptReason.NO_SUCH_DECK_OR_FILE(name=one_line(name, 80)))
    return read_deck(Path(name), BuiltInLibrary().lexicon(language))
