"""The words that some letters make."""

from collections.abc import Callable, Iterator
from itertools import count, islice

from lanwords.games.jumble.decks.signs import SIGNS
from lanwords.words.lexicon import Lexicon

MAX_STEPS = 30_000
"""For a phrase. Sixteen letters make so many that to find them all would delay the host's heartbeat."""
MAX_PHRASES = 200
CLIPPED = frozenset(("S", "D", "M", "LL", "RE", "VE", "O", "L", "QU", "C", "N", "J"))
"""What stands beside an apostrophe in place of a whole word."""
NEGATED = "ARE CA COULD DID DO DOES HAD HAS HAVE IS MIGHT MUST NEED SHA SHOULD WAS WERE WO WOULD"
"""What stands before N'T."""


def anagrams(letters: str, lexicon: Lexicon) -> list[str]:
    """All the words of the dictionary that have just these letters."""
    return [word for word, _ in _beginnings("", letters, len(letters), lexicon.begins) if lexicon.entry(word)]


def phrases(letters: str, frame: str, lexicon: Lexicon) -> list[tuple[str, ...]]:
    """Ways to fill a frame with common words, such as ICE CREAM, T-SHIRT and DON'T, each as its parts."""
    negations = [(f"{verb}N", "T") for verb in NEGATED.split() if sorted(f"{verb}NT") == sorted(letters)]
    if negations and frame.endswith("'_"):
        return list(negations)
    lengths, steps = [len(part) for part in SIGNS.split(frame) if part], count()

    def begins(tiles: str) -> bool:
        return next(steps) < MAX_STEPS and (len(tiles) <= 2 or lexicon.begins_common(tiles))

    def fits(part: str) -> bool:
        is_short = part in CLIPPED if "'" in frame else len(part) == 1
        return is_short or len(part) == 2 or lexicon.is_common(part)  # the word lists begin at three letters

    def fill(lengths: list[int], rest: str) -> Iterator[tuple[str, ...]]:
        for part, left in _beginnings("", rest, lengths[0], begins):
            if fits(part):
                yield from ((part, *more) for more in (fill(lengths[1:], left) if left else [()]))

    return list(islice(fill(lengths, letters), MAX_PHRASES)) if sum(lengths) == len(letters) else []


def _beginnings(start: str, rest: str, length: int, begins: Callable[[str], bool]) -> Iterator[tuple[str, str]]:
    """Each beginning of a word of this length that the letters allow, with the letters that it leaves."""
    if len(start) == length:
        yield start, rest
        return
    for tile in sorted(set(rest)):
        if begins(start + tile):
            yield from _beginnings(start + tile, rest.replace(tile, "", 1), length, begins)
