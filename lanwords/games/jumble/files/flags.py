"""The flags with which the command line sets up a table of Word Jumble."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lanwords.core.errors import Problem
from lanwords.core.game_parts import Flag
from lanwords.core.records import drop
from lanwords.games.jumble.decks.deck import Deck
from lanwords.games.jumble.decks.deck_transfer import Bring, pieces_of
from lanwords.games.jumble.model import GOAL, MAX_ROUND_SECONDS, MIN_ROUND_SECONDS
from lanwords.games.jumble.reasons import JumbleScriptReason
from lanwords.store.library import BuiltInLibrary

FLAGS = (
    Flag("seconds", "seconds", "of a turn, or a card", range(MIN_ROUND_SECONDS, MAX_ROUND_SECONDS + 1)),
    Flag("deck", "deck", "Word Jumble: a file, or a deck's name", "DECK"),
    Flag("goal", "goal", "Word Jumble: cards to win", range(1, GOAL + 1)),
    Flag("young", "young", "Word Jumble for younger players", True),
    Flag("four-seats", "four_seats", "Word Jumble: more than four take turns, and form no groups", True),
)


def read_flags(given: dict[str, Any], folder: str) -> tuple[dict[str, Any], Sequence[Bring]]:
    """A deck decides the language, and one that is not built in is brought to the table. Raises a `Problem`."""
    if "deck" not in given:
        return given, ()
    deck = _find(given["deck"], Path(folder), given.get("language", "en"))
    if (wanted := given.get("language", deck.language)) != deck.language:
        raise Problem(JumbleScriptReason.DECK_LANGUAGE(name=deck.name, language=deck.language, wanted=wanted))
    given = drop(given, "deck") | {"language": deck.language}
    return (given | {"own": True}, pieces_of(deck)) if deck.own else (given | {"deck": deck.name}, ())


def _find(name: str, folder: Path, language: str) -> Deck:
    """Tells on standard error of whatever was guessed or left out in a file."""
    from lanwords.games.jumble.files.deck_files import read_draft  # most tables never need the readers of files
    from lanwords.games.jumble.files.lookup import named_deck

    if deck := named_deck(name, folder):
        return deck
    lexicon = BuiltInLibrary().lexicon(language)
    draft = read_draft(Path(name), lexicon)
    deck = draft.deck(lexicon)
    for line in draft.report():
        print(line, file=sys.stderr)
    return deck
