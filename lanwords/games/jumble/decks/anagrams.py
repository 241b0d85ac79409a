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
TWO_LETTERS = (
    "AM AN AT AU BE BY DA DE DI DO DU EL EN ET GO HE IL IM IN IS IT LA LE ME NO OF ON SE SO TO UN UP WE ZU"
)
"""The word lists begin at three."""
NEGATED = "ARE CA COULD DID DO DOES HAD HAS HAVE IS MIGHT MUST NEED SHA SHOULD WAS WERE WO WOULD"
"""What stands before N'T."""


def anagrams(letters: str, lexicon: Lexicon, only_common: bool = False) -> list[str]:
    """The words of the dictionary that have just these letters."""
    begins = lexicon.begins_common if only_common else lexicon.begins
    return [word for word, _ in _beginnings(letters, len(letters), begins) if lexicon.entry(word)]


def phrases(letters: str, frame: str, lexicon: Lexicon) -> list[tuple[str, ...]]:
    """Ways to fill a frame with common words, such as ICE CREAM, T-SHIRT and DON'T, each as its parts."""
    negations = [(f"{verb}N", "T") for verb in NEGATED.split() if sorted(f"{verb}NT") == sorted(letters)]
    if negations and frame.endswith("'_"):
        return list(negations)
    lengths, steps = [len(part) for part in SIGNS.split(frame) if part], count()

    short = TWO_LETTERS.split()

    def begins(tiles: str) -> bool:
        return next(steps) < MAX_STEPS and (len(tiles) <= 2 or lexicon.begins_common(tiles))

    def fits(part: str) -> bool:
        is_short = part in CLIPPED if "'" in frame else len(part) == 1
        return is_short or part in short or lexicon.is_common(part)

    def fill(lengths: list[int], rest: str) -> Iterator[tuple[str, ...]]:
        for part, left in _beginnings(rest, lengths[0], begins):
            if fits(part):
                yield from ((part, *more) for more in (fill(lengths[1:], left) if left else [()]))

    return list(islice(fill(lengths, letters), MAX_PHRASES)) if sum(lengths) == len(letters) else []


def _beginnings(letters: str, length: int, begins: Callable[[str], bool]) -> list[tuple[str, str]]:
    """Each beginning of a word, of this length, that the letters allow, with the letters that it leaves."""
    found = [("", "".join(sorted(letters)))]
    for _ in range(length):
        found = [
            (start + tile, rest.replace(tile, "", 1))
            for start, rest in found
            for tile in dict.fromkeys(rest)
            if begins(start + tile)
        ]
    return found
