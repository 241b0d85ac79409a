"""How the crowd rule treats bots of mixed skill: `python -m tests.games.wordz.crowds [ROUNDS]`."""

import sys
from itertools import product
from random import Random

from lanwords.core.game_types import SKILLS, Lineup
from lanwords.games.wordz import rules, scoring
from lanwords.games.wordz.house import Notes
from lanwords.games.wordz.model import Options
from tests.example import LIBRARY

SIZES = (6, 12, 24, 32)


def measure(size, rounds, strict=False):
    """The share of turns that score nothing, and that of the pairs in which a fair bot beats an easy one."""
    bots = {f"bot{number}": SKILLS[number % 3] for number in range(size)}
    pairs = list(product(*([bot for bot in bots if bots[bot] == skill] for skill in ("fair", "easy"))))
    zeros = wins = 0
    for seed in range(rounds):
        lineup = Lineup(tuple(bots), bots=bots)
        state = rules.start(Options(strict=strict), lineup, LIBRARY, Random(seed), 0.0, Notes())[0]
        scores = scoring.outcome(rules.closed(state)).scores
        zeros += list(scores.values()).count(0)
        wins += sum(scores[fair] > scores[easy] for fair, easy in pairs)
    return zeros / size / rounds, wins / len(pairs) / rounds


if __name__ == "__main__":
    for size, strict in product(SIZES, (False, True)):
        zeros, wins = measure(size, int(next(iter(sys.argv[1:]), 100)), strict)
        print(f"{size} bots{', strict' * strict}: {zeros:.1%} score nothing, fair beats easy in {wins:.1%}")
