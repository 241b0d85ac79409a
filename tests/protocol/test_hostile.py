import tracemalloc

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanwords.games.wordz.model import Enter, Finish
from lanwords.protocol.links.mesh import MAX_STRANGERS, SILENCE_TIMEOUT, STRANGER_TIMEOUT
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.wire import messages as m
from lanwords.protocol.wire.framing import frame
from lanwords.table import actions as act
from tests.example import path
from tests.protocol.caller import Bench, Caller
from tests.protocol.fuzz import attack, framed

PLAIN_DATA = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.text() | st.binary(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=6,
)


def wait(bench, seconds, *talkers):
    for _ in range(round(seconds / 0.2)):
        bench.step(0.2)
        for caller in talkers:
            caller.say(m.Ping())


@settings(max_examples=500)
@given(st.binary(max_size=200))
def test_random_bytes_break_nothing(data):
    attack(data)


@settings(max_examples=1500)
@given(st.integers(2, 7), st.integers(0, 255), st.binary(max_size=9), PLAIN_DATA)
def test_any_value_in_any_field_breaks_nothing(mode, sample, steps, value):
    attack(bytes([mode, sample, len(steps)]) + steps + msgpack.packb(value))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"GET / HTTP/1.1\r\n\r\n", "a frame of 1195725856 bytes"),
        (b"\xff\xff\xff\xff", "where 4096 is the limit"),
        (framed(b"\xc1"), "not msgpack"),
        (framed(b""), "not msgpack"),
        (framed(b"\xdd\x05\xf5\xe1\x00"), "not msgpack"),
        (framed(b"\xdc\x00\x40" * 1300), "not msgpack"),
        (framed(b"\x91" * 4000 + b"\x00"), "not msgpack"),
        (framed(b"\x91" * 900 + b"\x00"), "wrong field"),
        (framed(b"\xd4\x01\x00"), "not msgpack"),
        (framed(msgpack.packb(["lanwords", "one"])), "wrong field"),
        (framed(msgpack.packb({"type": "lanwords"})), "wrong field"),
        (frame(m.Status()), "out of turn"),
        (frame(m.Greeting(m.VERSION)) * 2, "out of turn"),
        (frame(m.Greeting(99)), "version 99"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_junk_is_dropped_with_a_reason_in_little_memory(data, reason):
    bench = Bench()
    caller = Caller(bench)
    tracemalloc.start()
    caller.say(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert reason in caller.dropped
    assert peak < 2_000_000
    assert bench.node.leader


@pytest.mark.parametrize("data", [b"", b"\x00\x00", frame(m.Greeting(m.VERSION))[:-1]])
def test_silence_and_half_a_frame_are_dropped(data):
    bench = Bench()
    caller = Caller(bench).say(data)
    wait(bench, SILENCE_TIMEOUT + 0.4)
    assert caller.dropped == "Dropped for silence."


def test_a_stranger_cannot_linger_by_talking():
    bench = Bench()
    stranger, guest = Caller(bench, secret=b"x" * 32).shake_hands(), Caller(bench).sit()
    wait(bench, STRANGER_TIMEOUT + 1, stranger, guest)
    assert "lingering" in stranger.dropped
    assert guest.dropped is None


def test_a_flood_is_dropped():
    caller = Caller(Bench()).sit()
    caller.say(frame(m.Ping()) * 2000)
    assert caller.dropped == "Dropped for too many messages."


def test_idle_connections_push_out_only_their_own_kind():
    bench = Bench()
    guest, newcomer = Caller(bench).sit(), Caller(bench, "192.0.2.3", b"n" * 32)
    for _ in range(500):
        Caller(bench, "192.0.2.66")
    bench.step()
    assert len(bench.callers) == MAX_STRANGERS + 1
    assert guest.dropped is None
    assert newcomer.sit().me.seat in bench.table.seats


def test_what_a_stranger_says_about_hosts_counts_for_nothing():
    bench = Bench()
    caller, replica = Caller(bench).shake_hands(), bench.node.replica
    caller.say(m.Status(replica.branch, 99, caller.me.member), m.RequestVote(replica.branch, 99, (99, 99), False))
    caller.say(m.Status(replica.branch * 2, 1, caller.me.member, people=32))
    caller.say(caller.command(act.NameTable("Mine")))
    assert (replica.term, replica.host, bench.table.name) == (1, replica.me, "Kitchen")
    assert not any(isinstance(message, m.Join | m.Vote | m.InstallSnapshot) for message in caller.heard)


def test_a_seat_cannot_be_taken_without_its_secret():
    bench = Bench()
    guest = Caller(bench).sit()
    thief = Caller(bench, secret=b"t" * 32, run="thief0").hello(key=guest.me.key)
    thief.say(thief.link.proof(thief.me, thief.last(m.Hello)))
    assert "false proof" in thief.dropped


def test_a_proof_is_good_on_no_other_link():
    bench = Bench()
    guest = Caller(bench).hello()
    overheard = guest.link.proof(guest.me, guest.last(m.Hello))
    assert "false proof" in Caller(bench).hello().say(overheard).dropped


def test_a_command_acts_for_the_link_s_own_player_and_only_once():
    bench = Bench()
    bench.node.outbox.add(act.Ready())
    guest = Caller(bench).sit()
    add_bot = guest.command(act.AddBot("easy"))
    guest.say(
        add_bot,
        add_bot,
        guest.command(act.Ready()),
        guest.command(act.Play(bench.table.current_round_id, 1.0, Finish())),
    )
    turns = bench.table.running.state.turns
    assert (turns[guest.me.seat].finished, turns[bench.node.me.seat].finished) == (True, False)
    assert sum(seat.bot for seat in bench.table.seats.values()) == 1


def test_impossible_moves_of_a_seated_player_are_refused():
    bench = Bench()
    bench.node.outbox.add(act.Ready())
    guest = Caller(bench).sit()
    key = bench.table.current_round_id
    plays = [(key, 1, (0, 8, 1)), (key, 1, (0, 4, -1)), (key, 121, path("CHEF")), ("older", 1, path("CHEF"))]
    guest.say(guest.command(act.Ready()), *(guest.command(act.Play(k, at, Enter(p))) for k, at, p in plays))
    assert [str(reason)[:12] for reason in guest.refusals()] == [
        "No line join",
        "There is no ",
        "Your time is",
        "That round i",
    ]
    assert guest.dropped is None
    assert not bench.table.running.state.turns[guest.me.seat].words


def test_a_time_that_is_no_number_is_dropped():
    guest = Caller(Bench()).sit()
    assert "wrong field" in guest.say(guest.command(act.Play("any", float("nan"), Finish()))).dropped


def test_a_private_table_says_nothing_outside_its_gate():
    caller = Caller(Bench(private=True)).hello()
    assert caller.heard == [m.Greeting(m.VERSION), m.Bye("Refused.", SessionReason.NEEDS_CODE())]
