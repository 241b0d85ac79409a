"""Feeds hostile bytes to the frame parser, the delta parser and a live node.

hypothesis runs `attack` among the tests. For a long run, guided by coverage:

    pip install atheris
    python -m tests.protocol.fuzz -max_total_time=3600
"""

import sys
from contextlib import nullcontext, suppress

if __name__ == "__main__":
    import atheris

with atheris.instrument_imports(include=["lanwords"]) if __name__ == "__main__" else nullcontext():
    import msgpack

    from lanwords.core.errors import BadData
    from lanwords.core.records import to_builtins
    from lanwords.games.wordz.model import Enter, Finish, Options, StopWaiting
    from lanwords.protocol.wire import messages as m
    from lanwords.protocol.wire.delta import diff, patch
    from lanwords.protocol.wire.framing import LARGE, SMALL, Reader
    from lanwords.protocol.wire.state import ReplicatedState
    from lanwords.table import actions as act
    from lanwords.table.model import Profile
    from lanwords.table.reasons import TableReason
    from tests.example import BOARD, path
    from tests.protocol.caller import ENGINE, Bench, Caller


def _playing():
    bench = Bench()
    bench.node.outbox.add(act.Ready())
    bench.step()
    return bench


def _samples():
    """Well-formed messages and deltas, so that a small change to one gets past the first checks."""
    bench = _playing()
    before = bench.node.state
    caller = Caller(bench).sit()
    key, branch = bench.table.current_round_id, bench.node.replica.branch
    actions = [
        *(act.Play(key, 1.0, move) for move in (Enter(path("CHEF")), Finish(), StopWaiting())),
        *(act.Ready(False), act.StartNow(), act.Revenge(), act.Decline(), act.ToLobby(), act.Leave()),
        *(act.SetOptions("wordz", Options("en", 5, True, False, True, BOARD)), act.SetColour(3)),
        *(act.NameTable("Hall"), act.AddBot("easy"), act.Remove(bench.node.me.seat)),
    ]
    commands = [caller.command(action) for action in actions]
    caller.say(commands[0])
    status = m.Status(branch, 1, caller.me.member, ("192.0.2.9:1",), (1, 2), 3, True, True)
    join = m.Join(Profile("Guest", 2, True, True, True), ("192.0.2.9:1",), True, branch, 1)
    others = [
        status,
        join,
        m.GoOn(),
        m.Ask("other"),
        m.Bye("why", TableReason.COLOUR_TAKEN(name="x"), True),
        m.Ack(branch, 1, 3),
    ]
    votes = [m.RequestVote(branch, 1, (1, 9), False), m.Vote(branch, 1, True), m.TimeoutNow(branch, 1)]
    heard = {type(message): message for message in caller.heard}.values()
    messages = [to_builtins(message) for message in (*commands, *others, *votes, *heard)]
    return before, messages, diff(before, bench.node.replica.log.latest)


STATE, MESSAGES, DELTA = _samples()


def _spliced(value, steps, graft):
    """A value with one part, which `steps` lead to, replaced."""
    if not steps or not isinstance(value, list | tuple | dict) or not value:
        return graft
    if isinstance(value, dict):
        key = list(value)[steps[0] % len(value)]
        return {**value, key: _spliced(value[key], steps[1:], graft)}
    at = steps[0] % len(value)
    return [*value[:at], _spliced(value[at], steps[1:], graft), *value[at + 1 :]]


def _mutant(sample, data):
    """The bytes of a sample with a part of it replaced by raw bytes."""
    depth, marker = data[0] % 10, b"\xc4\x05graft"
    return msgpack.packb(_spliced(sample, data[1 : 1 + depth], b"graft")).replace(marker, data[1 + depth :])


def framed(body):
    return len(body).to_bytes(4, "big") + body


def attack(data):
    """Whatever the bytes, parsers raise nothing but `BadData`, and a node raises nothing at all."""
    if len(data) < 3:
        return
    mode, sample, rest = data[0] % 8, MESSAGES[data[1] % len(MESSAGES)], data[2:]
    if mode < 3:
        reader = Reader(ENGINE.codec)
        reader.limits = LARGE if data[0] & 8 else SMALL
        reader.feed((rest, framed(rest), framed(_mutant(sample, rest)))[mode])
        with suppress(BadData):
            while (message := reader.read()) is not None:
                assert isinstance(message, m.WireMessage)
    elif mode < 5:
        try:
            delta = msgpack.unpackb(_mutant(DELTA, rest), max_array_len=LARGE.array, max_ext_len=0)
        except (ValueError, msgpack.UnpackException):
            return
        with suppress(BadData):
            assert isinstance(patch(STATE, delta, ENGINE.codec), ReplicatedState)
    else:
        bench = _playing()
        caller = Caller(bench)
        (lambda: None, caller.shake_hands, caller.sit)[mode - 5]()
        before = bench.table
        caller.say(framed(_mutant(sample, rest)))
        bench.step(0.1)
        mine = bench.node.me.seat
        assert bench.table.seats[mine] == before.seats[mine] or mode == 7
        assert bench.node.leader or mode == 7, "a stranger has unseated the host"


if __name__ == "__main__":
    atheris.Setup(sys.argv, attack)
    atheris.Fuzz()
