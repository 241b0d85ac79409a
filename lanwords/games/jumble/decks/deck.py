"""Cards and decks, and what makes a card playable."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Annotated, Literal, Protocol
from zlib import crc32

from msgspec import Meta

from lanwords.core.records import Record
from lanwords.core.text import one_line
from lanwords.games.jumble.decks.scramble import can_be_scrambled
from lanwords.words.lexicon import Lexicon, Library, mask

LETTERS = "ABCD"
MAX_CARDS = 5000
MAX_DEFINITION_LENGTH = 200
MIN_WORD_LENGTH, MAX_WORD_LENGTH = 3, 16
MAX_JUNIOR_WORD_LENGTH = 5
MAX_OF_A_LETTER = 3
"""A player's own tile and both black ones."""
LENGTHS_APART = 2
MAX_DECK_NAME_LENGTH = 40

Level = Literal["standard", "junior"]


class Card(Record, frozen=True, array_like=True):
    definition: str
    words: tuple[str, ...]
    """As they are spelled, A to D."""


Cards = Annotated[tuple[Card, ...], Meta(min_length=1, max_length=MAX_CARDS)]


class Deck(Record, frozen=True):
    name: str
    language: str
    level: Level
    cards: Cards
    own: bool = False


class Shelf(Library, Hashable, Protocol):
    """The content that Word Jumble draws on."""

    def decks(self, language: str) -> Sequence[Deck]:
        """The built-in ones."""

    def seen(self) -> Mapping[int, int]:
        """The `key` of each card that this app has shown lately, with its place in the order of showing."""


def key(definition: str) -> int:
    return crc32(definition.encode())


def level_of(cards: Sequence[Card]) -> Level:
    return (
        "junior"
        if all(len(word) <= MAX_JUNIOR_WORD_LENGTH for card in cards for word in card.words)
        else "standard"
    )


def faults(card: Card, lexicon: Lexicon) -> list[str]:
    """Why a card cannot be played: a sentence for each cause."""
    found = []
    if not card.definition:
        found.append("The definition is missing.")
    elif len(card.definition) > MAX_DEFINITION_LENGTH:
        found.append(f"The definition is longer than {MAX_DEFINITION_LENGTH} characters.")
    elif barred := lexicon.barred_from_cards(card.definition):
        found.append(_never_shown(barred[0]))
    if len(card.words) != len(LETTERS):
        found.append(f"A card needs four words, and this one has {len(card.words)}.")
    found += filter(None, (_word_fault(word, lexicon) for word in card.words[: len(LETTERS)]))
    return found or list(_unequal([lexicon.alphabet.fold(word) for word in card.words]))


def _word_fault(word: str, lexicon: Lexicon) -> str:
    tiles, shown = lexicon.alphabet.fold(word[: 2 * MAX_WORD_LENGTH]), one_line(word, 2 * MAX_WORD_LENGTH)
    if " " in tiles:
        return f'"{shown}" has a space in it: an answer is one word.'
    if strange := next((tile for tile in tiles if tile not in lexicon.alphabet.tiles), ""):
        return f'"{shown}" has "{strange}" in it, and there is no such tile.'
    if not MIN_WORD_LENGTH <= len(tiles) <= MAX_WORD_LENGTH:
        return f'"{shown}" must have {MIN_WORD_LENGTH} to {MAX_WORD_LENGTH} letters.'
    letter, count = Counter(tiles).most_common(1)[0]
    if count > MAX_OF_A_LETTER:
        return f'"{shown}" needs the letter {letter} {count} times, and a player can have it only three times.'
    if lexicon.blocklist.bars_card(tiles):
        return _never_shown(shown)
    if not can_be_scrambled(tiles, lexicon):
        return f'"{shown}" cannot be scrambled: every other order of its letters is a word, or looks rude.'
    return ""


def _never_shown(word: str) -> str:
    shown = mask(word)
    return f'"{shown}" is a word that this game never shows.'


def _unequal(words: list[str]) -> Iterator[str]:
    shortest, longest = min(words, key=len), max(words, key=len)
    if len(longest) - len(shortest) > LENGTHS_APART:
        yield f"{shortest} and {longest} differ in length by more than two letters, which would be unfair."
    for at, word in enumerate(words):
        for other in words[:at]:
            if other == word:
                yield f"{word} is on the card twice."
            elif sorted(other) == sorted(word):
                yield f"{other} and {word} have the same letters, so either would fit both scrambles."
