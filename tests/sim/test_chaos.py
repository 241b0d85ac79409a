import pytest

from tests.sim.chaos import Chaos, failure

SEEDS, BATCH = 140, 20


@pytest.mark.parametrize("first", range(0, SEEDS, BATCH))
def test_the_table_survives(first):
    """Replay a failing seed with: python -m tests.sim.chaos SEED"""
    assert {seed: what for seed in range(first, first + BATCH) if (what := failure(seed))} == {}


@pytest.mark.parametrize("seed", [8126, 9404], ids=["while other groups play on", "after a restart"])
def test_a_group_that_has_ended_in_both_halves_shows_each_player_their_own_end(seed):
    assert failure(seed) is None


def test_a_seed_replays_exactly():
    first, second = Chaos(3), Chaos(3)
    first.run()
    second.run()
    assert first.world.trace == second.world.trace
    assert first.world.checks.safe_words > 0
