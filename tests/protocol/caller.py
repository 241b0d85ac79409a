"""The far end of one link to a node, under a test's control."""

from itertools import count
from random import Random

from lanwords.games.wordz.model import Options
from lanwords.protocol.links.link import Close, Link, Send
from lanwords.protocol.member.node import Node
from lanwords.protocol.wire import messages as m
from lanwords.protocol.wire.framing import LARGE, Reader, frame
from lanwords.protocol.wire.identity import Identity
from lanwords.results.journal import Journal
from lanwords.results.memory import MemoryDisk
from lanwords.table.model import Profile, Table
from tests.example import BOARD
from tests.table.evening import ENGINE


class Bench:
    """A node that hosts a table of its own, and a clock."""

    def __init__(self, private=False):
        self.now = 0.0
        self.callers = {}
        me = Identity(bytes(32), "host00")
        self.journal = Journal(me, ENGINE, MemoryDisk(), lambda: self.now)
        self.node = Node(me, Profile("Host"), self.journal, Random(0), count(1), self.now)
        options = Options(own_pace=True, board=BOARD)
        self.node.found(Table("table", "Kitchen", "wordz", options, private=private), self.now)
        self.step()

    @property
    def table(self):
        return self.node.replica.log.latest.table

    def step(self, seconds=0.02):
        self.now += seconds
        self.node.tick(self.now)
        for effect in self.node.drain():
            if isinstance(effect, Send) and effect.link in self.callers:
                self.callers[effect.link].hear(effect.data)
            elif isinstance(effect, Close) and effect.link in self.callers:
                self.callers.pop(effect.link).dropped = effect.reason


class Caller:
    def __init__(self, bench, ip="192.0.2.9", secret=b"s" * 32, run="guest0"):
        self.bench, self.me = bench, Identity(secret, run)
        self.number = bench.node.accept(ip, bench.now)
        bench.callers[self.number] = self
        self.heard, self.dropped = [], None
        self.link = Link(0, ip, "192.0.2.1:1", b"n" * m.NONCE_BYTES, ENGINE.codec, 0)
        self._reader = Reader(ENGINE.codec)
        self._reader.limits = LARGE
        self._numbers = count(1)

    def hear(self, data):
        self._reader.feed(data)
        while message := self._reader.read():
            self.heard.append(message)

    def last(self, kind):
        return next(message for message in reversed(self.heard) if isinstance(message, kind))

    def say(self, *messages):
        data = b"".join(one if isinstance(one, bytes) else frame(one) for one in messages)
        self.bench.node.receive(self.number, data, self.bench.now)
        self.bench.step()
        return self

    def hello(self, key=None):
        return self.say(m.Greeting(m.VERSION), m.Hello(None, key or self.me.key, self.me.run, self.link.nonce))

    def shake_hands(self):
        self.hello()
        return self.say(self.link.proof(self.me, self.last(m.Hello)), m.Status())

    def sit(self, name="Guest"):
        return self.shake_hands().say(m.Join(Profile(name), (), True, 0, 0))

    def command(self, action, number=None):
        replica = self.bench.node.replica
        return m.Command(replica.branch, replica.term, number or next(self._numbers), 0, action)

    def refusals(self):
        return [reason for _, reason in self.bench.node.replica.log.latest.member(self.me.member).refusals]
