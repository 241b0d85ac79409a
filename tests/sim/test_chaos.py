import pytest

from lanwords.games.jumble import rules as jumble_rules
from lanwords.games.jumble import tiles
from lanwords.games.jumble import view as jumble_view
from lanwords.games.wordz import view as wordz_view
from lanwords.protocol import replica, replication
from lanwords.protocol.outbox import Outbox
from lanwords.protocol.referee import Referee
from lanwords.protocol.replica import Replica
from lanwords.protocol.replication import Replication
from tests.sim.chaos import Chaos, failure, plays_jumble

SEEDS, BATCH = 250, 25


@pytest.mark.parametrize("first", range(0, SEEDS, BATCH))
def test_the_table_survives(first):
    """Replay a failing seed with: python -m tests.sim.chaos SEED"""
    assert {seed: what for seed in range(first, first + BATCH) if (what := failure(seed))} == {}


@pytest.mark.parametrize("seed", [1829, 1973])
def test_the_last_player_of_word_jumble_goes_on_with_a_bot_although_the_other_is_still_leaving(seed):
    assert failure(seed) is None


def test_a_seed_replays_exactly():
    first, second = Chaos(3), Chaos(3)
    first.run()
    second.run()
    assert first.world.trace == second.world.trace
    assert first.world.checks.safe_words > 0


def every_word(state, _player, _before):
    return (word for player in state.turns for word in OWN_WORDS(state, player, None))


def generous_finish(state, now):
    state = FINISH(state, now)
    for player in state.last.beaten:
        state = jumble_rules.with_hand(state, player, stack=state.hands[player].stack + 1)
    return state


FINISH = jumble_rules._finish
OWN_WORDS = wordz_view._own_words
SABOTAGE = {
    "votes without comparing logs": (
        Replica,
        "_is_up_to_date",
        lambda *_: True,
        ("unequal logs", "safe word lost"),
    ),
    "is elected by a minority": (replica, "majority", lambda _: 1, ("two hosts", "unequal logs")),
    "commits without a majority": (replication, "majority", lambda _: 1, ("unequal logs", "safe word lost")),
    "calls a word safe that it alone holds": (
        Replication,
        "_safe_index",
        lambda self: self._replica.log.last,
        ("at risk",),
    ),
    "applies a resent command again": (Referee, "_is_repeat", lambda *_: False, ("applied twice",)),
    "forgets its words when halves meet": (Outbox, "replay", Outbox.rewind, ("safe word lost",)),
    "shows everybody's words": (wordz_view, "_own_words", every_word, ("secret in a view",)),
    "has black tiles without end": (tiles, "can_have", lambda *_: True, ("tiles unaccounted for",)),
    "gives a card to all who are right": (jumble_rules, "_finish", generous_finish, ("more than one winner",)),
    "lets an answer slip": (jumble_view, "_spares", lambda _, answers: answers, ("answer in a view",)),
}


@pytest.mark.parametrize("fault", SABOTAGE)
def test_the_simulator_catches_a_node_that(fault, monkeypatch):
    *target, signs = SABOTAGE[fault]
    monkeypatch.setattr(*target)
    in_jumble = target[0] in (tiles, jumble_rules, jumble_view)
    failures = (failure(seed) or "" for seed in range(SEEDS) if plays_jumble(seed) == in_jumble)
    assert any(sign in what for what in failures for sign in signs)
