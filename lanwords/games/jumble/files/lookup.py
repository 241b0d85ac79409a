"""Finds the deck that a command names."""

import os
from pathlib import Path

from lanwords.core.errors import Problem
from lanwords.core.text import one_line
from lanwords.games.jumble.decks.deck import Deck
from lanwords.games.jumble.files.built_in import built_in
from lanwords.games.jumble.files.own_decks import OwnDecks
from lanwords.games.jumble.reasons import JumbleScriptReason


def named_deck(name: str, folder: Path) -> Deck | None:
    """The deck of that name, or None if the name is a file's. Raises a `Problem` if it is neither."""
    if not os.path.isfile(name):
        for deck in (*built_in(), *OwnDecks(folder).all()):
            if deck.name.casefold() == name.casefold():
                return deck
        if Path(name).name == name and not Path(name).suffix:
            raise Problem(JumbleScriptReason.NO_SUCH_DECK_OR_FILE(name=one_line(name, 80)))
    return None
