"""Finds the words of a board.

A set of places is an int with a bit for each. A search follows all the walks that spell the same tiles at once.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache

from lanwords.games.wordz.boards.board import MAX_WORD_LENGTH, MIN_WORD_LENGTH, Board
from lanwords.words.lexicon import Lexicon, WordEntry

NOWHERE = 0

Branches = dict[str, "TrieNode | None"]
TrieNode = tuple[str, bool, Branches]
"""Tiles that some word begins with, whether they are a word, and the further tiles that were tried so far."""


class WordTrie:
    """The part of a word list that searches have needed so far. Searches of similar boards gain by sharing one."""

    def __init__(self, begins: Callable[[str], bool], is_word: Callable[[str], object]) -> None:
        self._begins, self._is_word = begins, is_word
        self.root: TrieNode = ("", False, {})

    def grow(self, tiles: str) -> TrieNode | None:
        """A new node for these tiles. None if no word begins with them."""
        if len(tiles) > MAX_WORD_LENGTH or not self._begins(tiles):
            return None
        return tiles, len(tiles) >= MIN_WORD_LENGTH and bool(self._is_word(tiles)), {}


class Search:
    """The walks of one board."""

    def __init__(self, board: Board) -> None:
        self._around = _around(board.neighbours())
        self._places: dict[str, int] = {}
        for place, letter in enumerate(board.letters):
            self._places[letter] = self._places.get(letter, 0) | 1 << place

    def words(self, trie: WordTrie) -> list[str]:
        """The trie's words that the board has, from the shortest up."""
        around, places = self._around, list(self._places.items())
        steps = {NOWHERE: places}
        queue = [(trie.root, NOWHERE)]
        for (tiles, _whole, branches), ends in queue:
            if ends not in steps:
                near = around[ends]
                steps[ends] = [(tile, holding & near) for tile, holding in places if holding & near]
            for tile, further in steps[ends]:
                if tile not in branches:
                    branches[tile] = trie.grow(tiles + tile)
                if longer := branches[tile]:
                    queue.append((longer, further))
        return [tiles for (tiles, whole, _branches), _ends in queue if whole]

    def places(self, word: str) -> int:
        """The set of the places on any walk that spells the word."""
        reached = [self._places[word[0]]]
        for tile in word[1:]:
            reached.append(self._around[reached[-1]] & self._places[tile])
        used = ends = reached.pop()
        for earlier in reversed(reached):
            ends = earlier & self._around[ends]
            used |= ends
        return used

    def idle(self, places: Iterable[int], words: Iterable[str]) -> list[int]:
        """Those of the places that are in none of the words."""
        left = sum(1 << place for place in places)
        for word in words:
            if not (left := left & ~self.places(word)):
                break
        return [place for place in range(left.bit_length()) if left >> place & 1]


class _Around(dict[int, int]):
    """For a set of places, those that can come next."""

    def __init__(self, neighbours: tuple[tuple[int, ...], ...]) -> None:
        self._neighbours = neighbours

    def __missing__(self, places: int) -> int:
        steps = {step for place, near in enumerate(self._neighbours) if places >> place & 1 for step in near}
        near = self[places] = sum(1 << step for step in steps)
        return near


_around = lru_cache(maxsize=1)(_Around)


def common_trie(lexicon: Lexicon) -> WordTrie:
    return WordTrie(lexicon.begins_common, lexicon.is_common)


@lru_cache(maxsize=2)
def solve(board: Board, lexicon: Lexicon) -> tuple[WordEntry, ...]:
    """All the board's words, from the shortest up. That includes those that the app never offers."""
    return tuple(filter(None, map(lexicon.entry, Search(board).words(WordTrie(lexicon.begins, lexicon.entry)))))


def common_words(board: Board, lexicon: Lexicon) -> dict[str, int]:
    """The board's common words, each with a bit set for every place that it can use."""
    search = Search(board)
    return {word: search.places(word) for word in search.words(common_trie(lexicon))}
