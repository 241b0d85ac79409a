import pytest

from tests.sim.chaos import Chaos, failure

SEEDS, BATCH = 140, 20


@pytest.mark.parametrize("first", range(0, SEEDS, BATCH))
def test_the_table_survives(first):
    """Replay a failing seed with: python -m tests.sim.chaos SEED"""
    assert {seed: what for seed in range(first, first + BATCH) if (what := failure(seed))} == {}


def test_a_seed_replays_exactly():
    first, second = Chaos(3), Chaos(3)
    first.run()
    second.run()
    assert first.world.trace == second.world.trace
    assert first.world.checks.safe_words > 0
