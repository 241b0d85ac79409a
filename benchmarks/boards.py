"""How long a new board takes, in each language."""

import time
from collections.abc import Iterator
from random import Random
from statistics import median

from benchmarks.report import Result, percentile, spread
from lanwords.games.wordz.boards.generator import generate
from lanwords.games.wordz.boards.solver import solve
from lanwords.store.library import BuiltInLibrary, languages
from lanwords.words.lexicon import Lexicon

MAX_MS = 100
BOARDS_A_RUN = 40


def rows(runs: int) -> Iterator[Result]:
    for code, language in languages().items():
        lexicon = BuiltInLibrary().lexicon(code)
        seeds = [range(run * BOARDS_A_RUN, (run + 1) * BOARDS_A_RUN) for run in range(runs)]
        worst = [percentile([_board(lexicon, seed) for seed in run], 95) for run in seeds]
        yield Result(
            f"a new board, {language.name}, 95th percentile",
            spread(worst, "ms"),
            "",
            f"at most {MAX_MS} ms",
            median(worst) <= MAX_MS,
        )


def _board(lexicon: Lexicon, seed: int) -> float:
    """Made and solved, as for a round."""
    began = time.perf_counter()
    solve(generate(lexicon, Random(seed)), lexicon)
    return 1000 * (time.perf_counter() - began)
