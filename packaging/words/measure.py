"""Prints the figures of docs/words.md for loading and for boards, and fails if a board misses the floor.

PYTHONPATH=. .venv/bin/python packaging/words/measure.py [CODE ...]
"""

import sys
from functools import reduce
from operator import or_
from random import Random
from statistics import quantiles
from time import process_time

from lanwords.games.wordz.boards.generator import MIN_COMMON_WORDS, generate
from lanwords.games.wordz.boards.solver import common_words
from lanwords.store.library import BuiltInLibrary, languages

BOARDS = 1000


def measure(code: str) -> None:
    start = process_time()
    lexicon = BuiltInLibrary().lexicon(code)
    loading = 1000 * (process_time() - start)
    times = []
    for seed in range(BOARDS):
        start = process_time()
        board = generate(lexicon, Random(seed))
        times.append(1000 * (process_time() - start))
        words = common_words(board, lexicon)
        if len(words) < MIN_COMMON_WORDS or reduce(or_, words.values()).bit_count() < len(board.letters):
            raise SystemExit(f"{code}: the board of seed {seed} misses the floor.")
    cuts = quantiles(times, n=100)
    print(f"{code}: loads in {loading:.0f} ms; a board takes {cuts[49]:.0f} ms, and {cuts[94]:.0f} ms at p95")


if __name__ == "__main__":
    for code in sys.argv[1:] or languages():
        measure(code)
