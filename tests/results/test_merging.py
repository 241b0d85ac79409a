"""Merging is a union: in any order, any number of times."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanwords.net.record_exchange import is_shared
from lanwords.results.swap import RecordSwap, RoundTags
from lanwords.table import standings
from lanwords.table.model import Series, Standing, Tally
from tests.results.play import holding, journal, rounds_of

SEEDS = (3, 5, 7, 12, 14)


def told(one, round):
    summary = one.summaries[round]
    return one.round(round).results(), summary.tally, summary.digest


def swap(one, other, overheard=None):
    salt = bytes(32)
    sides = [
        RecordSwap(side, RoundTags(side, salt, is_shared), "them", Random(0), takes_offers=False)
        for side in (one, other)
    ]
    sides[0].compare_all(64)
    for turn in range(40):
        while message := sides[turn % 2].next_message(turn):
            sides[1 - turn % 2].receive(message)
            (overheard if overheard is not None else []).append(message)
    assert not any(side.busy for side in sides)


@settings(max_examples=40)
@given(st.sampled_from(SEEDS), st.randoms(use_true_random=True))
def test_any_order_and_any_repeats_give_one_result(seed, rng):
    round, records = rng.choice(sorted(rounds_of(seed).items()))
    shuffled = rng.sample(records, len(records)) + rng.choices(records, k=5)
    assert told(holding(round, shuffled), round) == told(holding(round, records), round)


@settings(max_examples=25)
@given(st.sampled_from(SEEDS), st.randoms(use_true_random=True))
def test_apps_that_hold_any_parts_and_meet_in_any_order_agree(seed, rng):
    round, records = rng.choice(sorted(rounds_of(seed).items()))
    if holding(round, records).summaries[round].solo:
        return
    opening = next(data for data in records if holding(round, [data]).get(round).opening)
    owners = [rng.randrange(3) for _ in records]
    parts = [[data for data, owner in zip(records, owners, strict=True) if owner == at] for at in range(3)]
    apps = [holding(round, [opening, *part], bytes([at]) * 32) for at, part in enumerate(parts)]
    for pair in [*(rng.sample(apps, 2) for _ in range(3)), apps[:2], apps[1:], apps[:2]]:
        swap(*pair)
    assert [told(app, round) for app in apps] == [told(holding(round, records), round)] * 3


@settings(max_examples=40)
@given(st.sampled_from([seed for seed in SEEDS if seed % 3 != 2]), st.randoms(use_true_random=True))
def test_a_table_that_takes_in_records_bit_by_bit_comes_to_the_same_result(seed, rng):
    key, records = rng.choice(sorted(rounds_of(seed).items()))
    round = holding(key, records).round(key)
    recording = round.game.recording
    state = recording.restore(round.deal, round.header.lineup, 0.0, 0.0)
    for _ in range(3):
        part = [fact for fact in round.facts if rng.random() < 0.5]
        state = recording.merge(state, part, 0.0, 0.0)
    state = recording.merge(state, round.facts, 0.0, 0.0)
    assert recording.merge(state, round.facts, 0.0, 0.0) is state
    outcome, (result,) = round.game.outcome(state), round.results()
    assert (outcome.scores, set(outcome.winners)) == (result.outcome.scores, set(result.outcome.winners))


ROWS = st.dictionaries(
    st.sampled_from("abc"), st.builds(Standing, st.just("N"), st.just(0), st.integers(0, 9), st.integers(0, 1))
)


@given(st.lists(st.builds(Tally, st.integers(1, 3), ROWS), max_size=5), st.randoms())
def test_standings_do_not_depend_on_the_order_of_their_rounds(tallies, rng):
    series = Series(1, "wordz", 3)
    again = rng.sample(tallies, len(tallies)) + tallies[:1]
    assert standings.total(series, again) == standings.total(series, tallies)


@pytest.mark.parametrize("holds_it", [True, False])
def test_a_meeting_gives_away_no_id_name_or_word_and_a_stranger_gets_nothing(holds_it):
    round, records = max(rounds_of(7).items(), key=lambda item: len(item[1]))
    one, heard = holding(round, records), []
    other = (
        holding(round, [one.get(round).shared[id] for id in one.get(round).shared][:1]) if holds_it else journal()
    )
    swap(one, other, heard)
    header = one.round(round).header
    for secret in (round, header.table, header.table_name, "BRIEF", one.summaries[round].digest, *header.people):
        assert secret.encode() not in b"".join(heard)
    assert (round in other) == holds_it == (len(heard) > 1)
