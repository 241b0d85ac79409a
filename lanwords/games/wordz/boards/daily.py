"""The board of the day. It follows from the date and the word list, so machines agree without a network."""

from functools import lru_cache
from random import Random

from lanwords.games.wordz.boards.board import Board
from lanwords.games.wordz.boards.generator import generate
from lanwords.words.lexicon import Lexicon


def seed_of(year: int, month: int, day: int) -> int:
    return year * 10_000 + month * 100 + day


@lru_cache(maxsize=1)
def board_of(year: int, month: int, day: int, lexicon: Lexicon) -> Board:
    return generate(lexicon, Random(str(seed_of(year, month, day))))
