"""What must not show at a table of one language: in a name, on a card, or in a scramble.

It covers English obscenities at a table of any language, so no table needs a second word list.
"""

import re
import unicodedata
from collections.abc import Iterable

import dawg

IN_NAMES, ON_CARDS, IN_RUNS, AS_SCRAMBLES = "!", "#", "~", "="
SAME_SOUNDS = (("SCH", "SH"), ("PH", "F"), ("CK", "K"), ("QU", "K"), ("EE", "I"), ("OO", "U"), ("X", "KS"))
SAME_LETTERS = str.maketrans("CQZY", "KKSI") | dict.fromkeys(range(0x300, 0x370))  # and accents are dropped
DOUBLED = re.compile(r"(.)\1+")


def sound_key(tiles: str) -> str:
    """The same for spellings that would be read aloud alike: PHYZZ and FIS, or QUACK and KAK."""
    for spelling, sound in SAME_SOUNDS:
        tiles = tiles.replace(spelling, sound)
    return DOUBLED.sub(_once, unicodedata.normalize("NFD", tiles).translate(SAME_LETTERS))


def pack_blocklist(
    in_names: Iterable[str], on_cards: Iterable[str], in_runs: Iterable[str], as_scrambles: Iterable[str]
) -> bytes:
    """A blocklist as stored: a DAWG of tiles, each behind the mark of its kind.

    `in_runs` are barred anywhere in a scramble or its sound key, and `as_scrambles` only as the whole of either.
    """
    kinds = {IN_NAMES: in_names, ON_CARDS: on_cards, IN_RUNS: in_runs, AS_SCRAMBLES: as_scrambles}
    return bytes(dawg.DAWG(mark + tiles for mark, barred in kinds.items() for tiles in barred).tobytes())


class Blocklist:
    """Look-ups in a list that `pack_blocklist` has made. Without one, nothing is barred."""

    def __init__(self, packed: bytes | None = None) -> None:
        self._keys = dawg.DAWG().frombytes(packed) if packed else dawg.DAWG([])

    def bars_name(self, tiles: str) -> bool:
        """Whether this is a slur or an obscenity, and no person's name or ordinary word of the language."""
        return IN_NAMES + tiles in self._keys

    def bars_card(self, tiles: str) -> bool:
        """Whether this is a slur or an obscenity that no card needs, whatever its subject."""
        return ON_CARDS + tiles in self._keys

    def bars_scramble(self, tiles: str) -> bool:
        """Whether something rude can be read or heard in these letters."""
        return any(
            AS_SCRAMBLES + reading in self._keys
            or any(self._keys.prefixes(IN_RUNS + reading[start:]) for start in range(len(reading)))
            for reading in {tiles, sound_key(tiles)}
        )


def _once(doubled: re.Match[str]) -> str:
    return doubled[1]
