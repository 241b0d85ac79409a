import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanwords.core.errors import IllegalMove
from lanwords.games.wordz.boards.board import ALL_LINKS
from lanwords.games.wordz.boards.solver import common_words, solve
from lanwords.games.wordz.scoring import points
from lanwords.words.lexicon import Tier
from tests.example import BOARD, ENGLISH


def test_the_hexagon():
    assert len(ALL_LINKS) == 42
    assert BOARD.neighbours()[13] == (8, 9, 12, 14, 16, 17)


def test_a_place_may_be_used_again():
    assert BOARD.spell((18, 17, 13, 17)) == "POLO"
    assert BOARD.spell((9, 13, 9)) == "ELE"


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ((18, 17, 17, 13), "same place"),
        ((0, 8, 1), "No line"),
        ((0, 4), "at least 3"),
        ((0, 4, 19), "no place 19"),
        ((0, 4) * 17, "at most 32"),
    ],
)
def test_what_is_no_word_is_refused_with_its_reason(path, reason):
    with pytest.raises(IllegalMove, match=reason):
        BOARD.spell(path)


def test_only_a_drawn_line_counts():
    board = BOARD.but(links=tuple(link for link in ALL_LINKS if link != (0, 4)))
    assert BOARD.walks("CHEF") == [(0, 4, 9, 5)]
    assert board.walks("CHEF") == []


def test_points():
    assert [points("X" * length) for length in range(3, 11)] == [1, 3, 6, 10, 15, 21, 28, 36]


@given(st.integers(0, 18), st.lists(st.integers(0, 5), min_size=2, max_size=20))
def test_whatever_can_be_slid_can_be_typed(start, turns):
    path = [start]
    for turn in turns:
        near = BOARD.neighbours()[path[-1]]
        path.append(near[turn % len(near)])
    word = BOARD.spell(tuple(path))
    assert {BOARD.spell(walk) for walk in BOARD.walks(word)} == {word}
    assert path[-1] in {walk[-1] for walk in BOARD.walks(word)}


def test_the_solver_finds_just_the_words_that_can_be_walked():
    walkable = {word for word in ENGLISH.common_words() if BOARD.walks(word)}
    assert set(common_words(BOARD, ENGLISH)) == walkable
    assert {entry.tiles for entry in solve(BOARD, ENGLISH) if entry.tier >= Tier.COMMON} == walkable
