"""Finds the words of a board."""

from collections.abc import Callable
from functools import lru_cache

from lanwords.games.wordz.board import LONGEST_WORD, SHORTEST_WORD, Board
from lanwords.words.lexicon import Entry, Lexicon


def _beginnings(board: Board, begins: Callable[[str], bool]) -> dict[str, int]:
    """Every beginning of a word that can be walked, with a bit set for each place on such a walk."""
    letters, neighbours = board.letters, board.neighbours()
    found: dict[str, int] = {}
    level = {(letter, place): 1 << place for place, letter in enumerate(letters)}
    for _ in range(LONGEST_WORD - 1):
        longer: dict[tuple[str, int], int] = {}
        for (tiles, end), used in level.items():
            for step in neighbours[end]:
                if begins(more := tiles + letters[step]):
                    longer[more, step] = longer.get((more, step), 0) | used | 1 << step
        for (tiles, _end), used in longer.items():
            found[tiles] = found.get(tiles, 0) | used
        level = longer
    return found


@lru_cache(maxsize=8)
def solve(board: Board, lexicon: Lexicon) -> tuple[Entry, ...]:
    """All the board's words, the never offered too, from the shortest up."""
    entries = map(lexicon.entry, _beginnings(board, lexicon.begins))
    return tuple(entry for entry in entries if entry and len(entry.tiles) >= SHORTEST_WORD)


def common_words(board: Board, lexicon: Lexicon) -> dict[str, int]:
    """The board's common words, each with a bit set for every place that it can use."""
    found = _beginnings(board, lexicon.begins_common)
    return {word: used for word, used in found.items() if len(word) >= SHORTEST_WORD and lexicon.is_common(word)}
