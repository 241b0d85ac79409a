"""Reads the cards that `ImportSheet` shows. This runs in another thread, and must not touch Qt."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lanwords.core.errors import Problem
from lanwords.games.jumble.decks.deck import Card, Deck
from lanwords.games.jumble.files.deck_files import pasted_draft, read_draft
from lanwords.games.jumble.files.doubts import language_doubts
from lanwords.games.jumble.files.draft import Draft, checked, draft_of
from lanwords.games.jumble.files.own_decks import OwnDecks
from lanwords.games.jumble.files.tables.columns import is_known
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.words.lexicon import Lexicon, Library

Source = Path | str | Deck | Draft
"""A file, pasted text, an own deck, or cards that have been edited and are only to be checked again."""


class Preview(NamedTuple):
    draft: Draft
    lexicon: Lexicon
    unknown: frozenset[str]
    """Its words that are not in the dictionary."""
    kept: Sequence[Deck]


def preview(
    source: Source, name: str, language: str, encoding: str | None, library: Library, store: OwnDecks
) -> Preview | Problem:
    """`name` is for pasted text, which has none."""
    try:
        lexicon = library.lexicon(language)
        if isinstance(source, Path):
            draft = read_draft(source, lexicon, encoding)
        elif isinstance(source, str):
            draft = pasted_draft(source, name, lexicon)
        else:
            draft = draft_of(source, lexicon) if isinstance(source, Deck) else _checked_again(source, lexicon)
    except Problem as problem:
        return problem
    words = {word for entry in draft.entries for word in entry.card.words}
    return Preview(draft, lexicon, frozenset(word for word in words if not is_known(word, lexicon)), store.all())


def can_swap(draft: Draft) -> bool:
    """Whether its definitions are short enough to be the words."""
    cards = [entry.card for entry in draft.entries]
    return 2 * sum(len(card.words) == 1 and 0 < len(card.definition.split()) <= 2 for card in cards) > len(cards)


def swapped(draft: Draft) -> Draft:
    """With each definition as the word, and its word as the definition. It has yet to be checked again."""

    def swap(card: Card) -> Card:
        return Card(card.words[0], (card.definition,)) if card.definition and len(card.words) == 1 else card

    remarks = tuple(one for one in draft.remarks if one.code != JumbleReason.SIDES_IN_DOUBT.code)
    return draft._replace(
        entries=tuple(one._replace(card=swap(one.card)) for one in draft.entries), remarks=remarks
    )


def _checked_again(draft: Draft, lexicon: Lexicon) -> Draft:
    entries = tuple(checked(one.card, lexicon, one.number, one.sheet, one.row_fault) for one in draft.entries)
    others = (one for one in draft.remarks if one.code != JumbleReason.LANGUAGE_IN_DOUBT.code)
    return draft._replace(
        entries=entries, remarks=(*language_doubts([one.card for one in entries], lexicon), *others)
    )
