"""Cards and decks, and what makes a card playable."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Annotated, Literal, Protocol
from zlib import crc32

from msgspec import Meta

from lanwords.core.messages import Message
from lanwords.core.records import Record
from lanwords.core.text import one_line
from lanwords.games.jumble.decks.scramble import can_be_scrambled
from lanwords.games.jumble.decks.signs import SIGNS, tiles_of, with_signs
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.words.lexicon import WORD, Lexicon, Library, mask

LETTERS = "ABCD"
MAX_CARDS = 5000
MAX_DEFINITION_LENGTH = 200
MIN_WORD_LENGTH, MAX_WORD_LENGTH = 3, 16
MAX_JUNIOR_WORD_LENGTH = 5
MAX_OF_A_LETTER = 3
"""A player's own tile and both black ones. A one-word card has no such limit."""
LENGTHS_APART = 2
MAX_DECK_NAME_LENGTH = 40

Level = Literal["standard", "junior"]


class Card(Record, frozen=True, array_like=True):
    """A definition, and four words that fit it; or one word for all players, with or without a definition."""

    definition: str
    words: tuple[str, ...]
    """As they are spelled, A to D."""


Cards = Annotated[tuple[Card, ...], Meta(min_length=1, max_length=MAX_CARDS)]


class Deck(Record, frozen=True):
    """A named set of cards. It is `own` if a player has imported it."""

    name: str
    language: str
    level: Level
    cards: Cards
    own: bool = False


class DeckLibrary(Library, Hashable, Protocol):
    """The word lists, the built-in decks, and which cards have been shown lately."""

    def decks(self, language: str) -> Sequence[Deck]:
        """The built-in decks of a language."""

    def seen(self) -> Mapping[int, int]:
        """The `card_key` of each card that this app has shown lately, with its place in the order of showing."""


def card_key(definition: str, tiles: str = "") -> int:
    """A checksum that identifies a card among those that have been shown.

    One without a definition goes by its tiles, in any order, since a view has only their scramble.
    """
    return crc32((definition or "".join(sorted(tiles))).encode())


def level_of(cards: Sequence[Card]) -> Level:
    return (
        "junior"
        if all(len(word) <= MAX_JUNIOR_WORD_LENGTH for card in cards for word in card.words)
        else "standard"
    )


def card_faults(card: Card, lexicon: Lexicon) -> list[Message]:
    """Why a card cannot be played: a message for each cause."""
    found, is_single = [], len(card.words) == 1
    if len(card.definition) > MAX_DEFINITION_LENGTH:
        found.append(JumbleReason.DEFINITION_TOO_LONG(limit=MAX_DEFINITION_LENGTH))
    elif barred := lexicon.barred_from_cards(card.definition):
        found.append(_never_shown(barred[0]))
    if len(card.words) > len(LETTERS):
        return [*found, JumbleReason.TOO_MANY_WORDS(count=len(card.words))]
    if len(card.words) not in (1, len(LETTERS)):
        found.append(JumbleReason.WORD_COUNT(count=len(card.words)))
    elif not card.definition and not is_single:
        found.append(JumbleReason.NO_DEFINITION())
    found += filter(None, (_word_fault(word, is_single, lexicon) for word in card.words))
    return found or list(_alike([tiles_of(word, lexicon.alphabet) for word in card.words]))


def card_remarks(card: Card, lexicon: Lexicon) -> Iterator[Message]:
    """What the author of a playable card may want to change."""
    words = [tiles_of(word, lexicon.alphabet) for word in card.words]
    shortest, longest = min(words, key=len), max(words, key=len)
    if len(longest) - len(shortest) > LENGTHS_APART:
        yield JumbleReason.UNEQUAL_LENGTHS(shortest=shortest, longest=longest)
    for word, tiles in zip(card.words, words, strict=True):
        if len(words) == 1 and f" {word.casefold()} " in f" {' '.join(WORD.findall(card.definition.casefold()))} ":
            yield JumbleReason.GIVEN_AWAY()
        entry = lexicon.entry(tiles)
        is_spelled_so = entry is not None and entry.spelling.casefold() == word.casefold()
        if not is_spelled_so and any(one.isalpha() and one not in lexicon.alphabet.tiles for one in word.upper()):
            yield JumbleReason.PLAYED_AS(word=word, tiles=tiles)


def _word_fault(word: str, is_single: bool, lexicon: Lexicon) -> Message | None:
    shown = one_line(word, 2 * MAX_WORD_LENGTH)
    parts = SIGNS.split(with_signs(word[: 2 * MAX_WORD_LENGTH], lexicon.alphabet))
    tiles = "".join(parts)
    if strange := next((tile for tile in tiles if tile not in lexicon.alphabet.tiles), ""):
        return JumbleReason.STRANGE_LETTER(word=shown, strange=strange)
    if not MIN_WORD_LENGTH <= len(tiles) <= MAX_WORD_LENGTH or len(word) > 2 * MAX_WORD_LENGTH:
        return JumbleReason.CARD_WORD_LENGTH(word=shown, least=MIN_WORD_LENGTH, limit=MAX_WORD_LENGTH)
    letter, count = Counter(tiles).most_common(1)[0]
    if count > MAX_OF_A_LETTER and not is_single:
        return JumbleReason.LETTER_TOO_OFTEN(word=shown, letter=letter, count=count)
    if any(map(lexicon.blocklist.bars_card, {tiles, *parts})):
        return _never_shown(shown)
    if not can_be_scrambled(tiles, lexicon):
        return JumbleReason.CANNOT_SCRAMBLE(word=shown)
    return None


def _never_shown(word: str) -> Message:
    shown = mask(word)
    return JumbleReason.WORD_NEVER_SHOWN(word=shown)


def _alike(words: list[str]) -> Iterator[Message]:
    for at, word in enumerate(words):
        for other in words[:at]:
            if other == word:
                yield JumbleReason.WORD_TWICE(word=word)
            elif sorted(other) == sorted(word):
                yield JumbleReason.ANAGRAMS(other=other, word=word)
