"""Fails if one of 1,000 boards of a language misses the floor.

PYTHONPATH=. .venv/bin/python packaging/words/measure.py [CODE ...]
"""

import sys
from functools import reduce
from operator import or_
from random import Random

from lanwords.games.wordz.boards.generator import MIN_COMMON_WORDS, generate
from lanwords.games.wordz.boards.solver import common_words
from lanwords.store.library import BuiltInLibrary, languages

BOARDS = 1000


def measure(code: str) -> None:
    lexicon = BuiltInLibrary().lexicon(code)
    for seed in range(BOARDS):
        board = generate(lexicon, Random(seed))
        words = common_words(board, lexicon)
        if len(words) < MIN_COMMON_WORDS or reduce(or_, words.values()).bit_count() < len(board.letters):
            raise SystemExit(f"{code}: the board of seed {seed} misses the floor.")
    print(f"{code}: all {BOARDS} boards meet the floor.")


if __name__ == "__main__":
    for code in sys.argv[1:] or languages():
        measure(code)
