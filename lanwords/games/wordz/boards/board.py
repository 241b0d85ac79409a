"""A board is letters and the links between them; a word is a walk along the links."""

from functools import lru_cache
from itertools import combinations, pairwise
from math import dist, sqrt

from lanwords.core.errors import IllegalMove, Problem
from lanwords.core.records import Record
from lanwords.games.wordz.reasons import WordzReason
from lanwords.words.alphabet import Alphabet

Path = tuple[int, ...]

MIN_WORD_LENGTH = 3
MAX_WORD_LENGTH = 32

ROWS = (3, 4, 5, 4, 3)
CENTRES = tuple(
    (column - (length - 1) / 2, (row - 2) * sqrt(3) / 2)
    for row, length in enumerate(ROWS)
    for column in range(length)
)
"""Where each place of the hexagon lies: the middle one at (0, 0), neighbours 1 apart."""
ALL_LINKS = tuple((a, b) for a, b in combinations(range(len(CENTRES)), 2) if dist(CENTRES[a], CENTRES[b]) < 1.1)


class Board(Record, frozen=True):
    """The letter at each place, and the pairs of places that a line joins."""

    letters: tuple[str, ...]
    links: tuple[tuple[int, int], ...]

    def neighbours(self) -> tuple[Path, ...]:
        """For each place, those that can come next."""
        return _neighbours(len(self.letters), self.links)

    def spell(self, path: Path) -> str:
        """The word that a walk makes. Raises `IllegalMove` for what is no walk, or too short for a word."""
        if len(path) > MAX_WORD_LENGTH:
            raise IllegalMove(WordzReason.WORD_TOO_LONG(limit=MAX_WORD_LENGTH))
        for place in path:
            if not 0 <= place < len(self.letters):
                raise IllegalMove(WordzReason.NO_SUCH_PLACE(place=place, last=len(self.letters) - 1))
        neighbours = self.neighbours()
        for a, b in pairwise(path):
            if a == b:
                raise IllegalMove(WordzReason.SAME_PLACE(letter=self.letters[a], place=a))
            if b not in neighbours[a]:
                raise IllegalMove(WordzReason.NO_LINE(first=self.letters[a], a=a, second=self.letters[b], b=b))
        if len(path) < MIN_WORD_LENGTH:
            raise IllegalMove(WordzReason.WORD_TOO_SHORT(least=MIN_WORD_LENGTH))
        return "".join(self.letters[place] for place in path)

    def walks(self, tiles: str) -> list[Path]:
        """Walks that spell these tiles: one for each place where such a walk can end."""
        neighbours = self.neighbours()
        ends: dict[int, Path] = {p: (p,) for p, letter in enumerate(self.letters) if letter == tiles[:1]}
        for tile in tiles[1:]:
            steps = ((step, path) for end, path in reversed(ends.items()) for step in neighbours[end])
            ends = {step: (*path, step) for step, path in steps if self.letters[step] == tile}
        return list(ends.values())


@lru_cache(maxsize=4)
def _neighbours(places: int, links: tuple[tuple[int, int], ...]) -> tuple[Path, ...]:
    return tuple(tuple(sorted(a + b - p for a, b in links if p in (a, b))) for p in range(places))


def normalised(board: Board, alphabet: Alphabet) -> Board:
    """A board that somebody wrote, with its letters as tiles and its links in order. Raises a `Problem`."""
    if len(board.letters) != len(CENTRES):
        raise Problem(WordzReason.BOARD_SIZE(wanted=len(CENTRES), count=len(board.letters)))
    letters = tuple(alphabet.fold(letter.strip()) for letter in board.letters)
    for place, letter in enumerate(letters):
        if len(letter) != 1 or not alphabet.spells(letter):
            raise Problem(WordzReason.BOARD_LETTER(place=place, text=repr(board.letters[place][:12])))
    links = tuple(sorted({(min(link), max(link)) for link in board.links}))
    for link in links:
        if link not in ALL_LINKS:
            raise Problem(WordzReason.BOARD_LINK(link=list(link)))
    return Board(letters, links)
