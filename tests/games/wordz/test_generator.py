from collections import Counter
from hashlib import sha256
from itertools import combinations
from random import Random
from statistics import quantiles

import pytest

from lanwords.games.wordz.boards.board import ALL_LINKS
from lanwords.games.wordz.boards.generator import generate
from lanwords.games.wordz.boards.solver import common_words, solve
from lanwords.store.library import languages
from lanwords.words.lexicon import Tier
from tests.example import ENGLISH, LIBRARY

BOARDS = 1000
OTHER_BOARDS = 15

pytestmark = pytest.mark.xdist_group("boards")  # so that they are made once


@pytest.fixture(scope="module")
def boards():
    made = [generate(ENGLISH, Random(seed)) for seed in range(BOARDS)]
    return {board: set(common_words(board, ENGLISH)) for board in made}


def passes_through(board, word, place):
    """By other means than the generator's: some way to the place, and some way on from it."""
    ends = lambda tiles: {walk[-1] for walk in board.walks(tiles)}  # noqa: E731
    spots = (at for at, tile in enumerate(word) if tile == board.letters[place])
    return any(place in ends(word[: at + 1]) and place in ends(word[at:][::-1]) for at in spots)


def test_every_board_is_worth_playing(boards):
    for board, words in boards.items():
        assert len(words) >= 100
        assert max(map(len, words)) >= 8
        assert all(any(passes_through(board, word, place) for word in words) for place in range(19))
        assert set(board.links) < set(ALL_LINKS)


@pytest.mark.parametrize("code", [code for code in languages() if code != "en"])
def test_boards_in_other_languages_are_worth_playing(code):
    lexicon = LIBRARY.lexicon(code)
    for seed in range(OTHER_BOARDS):
        board = generate(lexicon, Random(seed))
        words = [entry.tiles for entry in solve(board, lexicon) if entry.tier >= Tier.COMMON]
        assert len(words) >= 100
        assert all(board.walks(word) for word in words)
        assert all(any(passes_through(board, word, place) for word in words) for place in range(19))


def test_boards_differ(boards):
    assert len(boards) == BOARDS
    assert len({board.links for board in boards}) > 0.99 * BOARDS
    shared = quantiles([len(a & b) for a, b in combinations(list(boards.values())[:300], 2)], n=100)
    assert shared[49] <= 10
    assert shared[98] <= 33


def test_rare_letters_turn_up_now_and_then(boards):
    seen = Counter(letter for board in boards for letter in set(board.letters))
    assert all(0.03 * BOARDS < seen[letter] < 0.25 * BOARDS for letter in "JQXZ")


def test_a_seed_fixes_the_board(boards):
    assert generate(ENGLISH, Random(7)) == list(boards)[7]


def test_english_seeds_give_the_same_boards_everywhere(boards):
    """The digest changes with the common words, and must not change without them."""
    made = repr([(board.letters, board.links) for board in boards])
    assert sha256(made.encode()).hexdigest()[:16] == "3420407bbb824041"
