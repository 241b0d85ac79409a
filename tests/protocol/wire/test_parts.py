"""Deltas, frames and the choice of voters."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanwords.core.errors import BadData
from lanwords.core.records import Codec, Record
from lanwords.protocol.raft.voters import next_voters
from lanwords.protocol.wire import messages as m
from lanwords.protocol.wire.delta import diff, patch
from lanwords.protocol.wire.framing import Reader, frame


class Leaf(Record, frozen=True):
    number: int | None = None
    items: tuple[int, ...] = ()


class Tree(Record, frozen=True):
    leaf: Leaf | None = None
    leaves: dict[str, Leaf] = {}
    lists: dict[str, tuple[int, ...]] = {}


ITEMS = st.lists(st.integers(0, 1), max_size=3).map(tuple)
LEAVES = st.builds(Leaf, st.none() | st.integers(0, 2), ITEMS)
KEYS = st.sampled_from("abc")
TREES = st.builds(Tree, st.none() | LEAVES, st.dictionaries(KEYS, LEAVES), st.dictionaries(KEYS, ITEMS))


@given(TREES, TREES)
def test_a_delta_leads_from_any_state_to_any_other(old, new):
    delta = diff(old, new)
    assert (delta is None) == (old == new)
    assert patch(old, delta or {}, Codec()) == new


@pytest.mark.parametrize(
    "delta",
    [
        {"nothing": [1]},
        {"leaf": ["text"]},
        {"leaf": {"number": [1]}},
        {"lists": {"a": [5, [1]]}},
        {"leaves": []},
        7,
    ],
)
def test_a_delta_that_does_not_fit_is_refused(delta):
    with pytest.raises(BadData):
        patch(Tree(lists={"a": (1,)}), delta, Codec())


@given(st.lists(st.integers(1, 40), min_size=1))
def test_frames_survive_any_split(sizes):
    messages = [m.Greeting(1), m.Status(1, 2, "abc", ("192.0.2.1:5",)), m.Ping(), m.Ack(1, 2, 3)]
    data, reader, read = b"".join(map(frame, messages)), Reader(Codec()), []
    for size in [*sizes, len(data)]:
        reader.feed(data[:size])
        data = data[size:]
        read += iter(reader.read, None)
    assert read == messages


def test_the_greeting_never_changes():
    assert frame(m.Greeting(1)) == b"\x00\x00\x00\x0b\x92\xa8lanwords\x01"


@given(
    st.lists(st.sampled_from("abcdefg"), unique=True, max_size=4), st.lists(st.sampled_from("abcdefg"), unique=True)
)
def test_voters_change_one_at_a_time_until_they_are_one_three_or_five(others, eligible):
    voters = ("host", *others)
    for _ in range(12):
        changed = next_voters(voters, "host", eligible, None)
        assert len(set(voters) ^ set(changed)) <= 1
        voters = changed
    assert set(voters) == {"host", *eligible[: 4 if len(eligible) >= 4 else 2 if len(eligible) >= 2 else 0]}
