"""The words of one language, in tiers."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from typing import Protocol

import dawg

from lanwords.core.records import Record
from lanwords.words.alphabet import Alphabet
from lanwords.words.blocklist import Blocklist
from lanwords.words.definitions import Sense

FORMAT = 3
COMMON_MARK = "+"
CAPITAL_MARK = "^"
CHANGE = re.compile(r"(\d+)(\D)")
WORD = re.compile(r"[^\W\d_]+(?:(?<=[lL])·[lL][^\W\d_]*)*")
"""A run of letters. The dot of Catalan's l·l does not end it."""


class Tier(IntEnum):
    """How well known a word is. Every tier is accepted; from `RARE` up, the app also offers the word itself.

    Signed records hold these numbers, so none may change its meaning.
    """

    AWKWARD = -1
    """Out of place in an office or a class: not offered, but not masked either."""
    NEVER_OFFERED = 0
    """A slur or an obscenity, which is masked for others."""
    RARE = 1
    COMMON = 2
    EVERYDAY = 3
    """The part of the common words that everybody uses; what an easy bot knows."""

    @property
    def offered(self) -> bool:
        return self >= Tier.RARE


TIER_MARKS = dict(zip(Tier, "-0123", strict=True))
MARKED_TIERS = {mark: tier for tier, mark in TIER_MARKS.items()}


class WordEntry(Record, frozen=True):
    """One word of a word list."""

    tiles: str
    tier: Tier
    spelling: str


class Language(Record, frozen=True):
    """A language's `language.json`: its alphabet, and what the board generator needs to know."""

    version: int
    code: str
    name: str
    alphabet: Alphabet
    letter_weights: dict[str, int]
    """How often a board draws each tile, per thousand. It follows the common words."""
    sparse: bool = False
    """True if it has few short words, so that its boards need more lines and a more promising start."""


def pack(entries: Sequence[WordEntry], alphabet: Alphabet) -> bytes:
    """A word list as stored: a DAWG of "TILES <tier's mark><changes>".

    The changes turn the lower-case tiles into the spelling. Each is a position and the letter that stands
    there, and a last "^" is a capital at the start: "MERE 31è", "STRASSE 34ß^". Unlike whole spellings, they
    let words share their endings.
    The common words stand in the DAWG a second time, as "+TILES", so that a search can keep to them.
    """

    def changes(spelling: str) -> str:
        if spelling[0].isupper():
            return changes(spelling[0].lower() + spelling[1:]) + CAPITAL_MARK
        return "".join(f"{at}{char}" for at, char in enumerate(spelling) if char != alphabet.fold(char).lower())

    keys = [f"{entry.tiles} {TIER_MARKS[entry.tier]}{changes(entry.spelling)}" for entry in entries]
    keys += [COMMON_MARK + entry.tiles for entry in entries if entry.tier >= Tier.COMMON]
    return bytes(dawg.CompletionDAWG(keys).tobytes())


def mask(word: str) -> str:
    """The word's first letter, and a star for each other one."""
    return word[0] + "*" * (len(word) - 1)


class Lexicon:
    """Look-ups in one language's word list. Words are given as tiles, unless a method takes `text`."""

    def __init__(self, language: Language, packed: bytes, blocklist: Blocklist | None = None) -> None:
        self.language = language
        self.alphabet = language.alphabet
        self.blocklist = blocklist or Blocklist()
        self._keys = dawg.CompletionDAWG().frombytes(packed)

    def begins(self, tiles: str) -> bool:
        """True if some word begins with these tiles."""
        return bool(self._keys.has_keys_with_prefix(tiles))

    def begins_common(self, tiles: str) -> bool:
        return bool(self._keys.has_keys_with_prefix(COMMON_MARK + tiles))

    def is_common(self, tiles: str) -> bool:
        return COMMON_MARK + tiles in self._keys

    def common_words(self, prefix: str = "") -> list[str]:
        return [key[1:] for key in self._keys.iterkeys(COMMON_MARK + prefix)]

    def entry(self, tiles: str) -> WordEntry | None:
        keys = self._keys.keys(tiles + " ")
        if not keys:
            return None
        rest = keys[0][len(tiles) + 1 :]
        spelling = tiles.lower()
        for at, char in CHANGE.findall(rest, 1):
            spelling = spelling[: int(at)] + char + spelling[int(at) + len(self.alphabet.fold(char)) :]
        if rest.endswith(CAPITAL_MARK):
            spelling = spelling[0].upper() + spelling[1:]
        return WordEntry(tiles, MARKED_TIERS[rest[0]], spelling)

    def entries(self) -> Iterator[WordEntry]:
        """Every word, in the order of its tiles."""
        for key in self._keys.iterkeys():
            if entry := self.entry(key.partition(" ")[0]):
                yield entry

    def look_up(self, text: str) -> WordEntry | None:
        """The entry for a word as somebody typed it."""
        tiles = self.alphabet.fold(text)
        return self.entry(tiles) if self.alphabet.spells(tiles) else None

    def masked(self, text: str) -> str:
        """Words that were played, with every slur and obscenity starred out."""

        def is_rude(tiles: str) -> bool:
            entry = self.entry(tiles)
            return entry.tier is Tier.NEVER_OFFERED if entry else self.blocklist.bars_name(tiles)

        return self._starred(text, is_rude)

    def masked_name(self, name: str) -> str:
        """Like `masked`, for the name of a player, a table or a deck. Real people's names are spared."""
        return self._starred(name, self.blocklist.bars_name)

    def barred_from_cards(self, text: str) -> list[str]:
        """The words of a text that not even a player's own deck may have."""
        return [word for word in WORD.findall(text) if self.blocklist.bars_card(self.alphabet.fold(word))]

    def _starred(self, text: str, is_rude: Callable[[str], bool]) -> str:
        return WORD.sub(lambda word: mask(word[0]) if is_rude(self.alphabet.fold(word[0])) else word[0], text)


class Library(Protocol):
    """The word lists and definitions that games use."""

    def lexicon(self, language: str) -> Lexicon:
        """Raises a `Problem` if this app lacks the language."""

    def define(self, language: str, word: str) -> tuple[Sense, ...]:
        """The word's few most usual senses, the most usual first. It may be tiles or a spelling, and inflected.

        Empty for a language without definitions, an unknown word, and one that we never offer.
        """
