"""One connection, and the handshake in which each end proves who it is."""

from typing import Literal, NamedTuple

from lanwords.core.errors import BadData
from lanwords.core.keys import is_signed, seat_for
from lanwords.core.records import Codec
from lanwords.core.token_bucket import TokenBucket
from lanwords.protocol.wire import messages as m
from lanwords.protocol.wire.framing import LARGE, Reader
from lanwords.protocol.wire.identity import Identity

RATE, BURST = 200, 1000
COSTS: dict[type[m.WireMessage], float] = {m.Ack: 0.05, m.Join: 100}
"""Any other message costs 1."""


class Dial(NamedTuple):
    """An effect: open a connection to this address."""

    link: int
    address: str


class Send(NamedTuple):
    """An effect: write these bytes to a connection."""

    link: int
    data: bytes


class Close(NamedTuple):
    """An effect: close a connection."""

    link: int
    reason: str
    """For the log; empty when nothing went wrong."""


Effect = Dial | Send | Close
CloseCause = Literal["refused", "reset", "failed"]
"""Why a connection has ended: the other system `refused` it or closed it (`reset`), or it `failed` otherwise."""


class Link:
    """The state of one connection: its handshake, the other end's last `Status`, and its rate limit."""

    def __init__(self, number: int, ip: str, dialled: str | None, nonce: bytes, codec: Codec, now: float) -> None:
        self.number = number
        self.ip = ip
        self.dialled = dialled
        """The address, if this end dialled."""
        self.nonce = nonce
        self.connected = dialled is None
        self.secure = False
        self.opened = self.heard = self.spoke = now
        self.greeted = False
        self.hello: m.Hello | None = None
        self.member = ""
        """Who is at the other end, once that is proved."""
        self.status = m.Status()
        self.status_at = float("inf")
        self.status_sent: m.Status | None = None
        self.reader = Reader(codec)
        self._rate = TokenBucket(RATE, BURST, now)

    @property
    def hosts(self) -> bool:
        """Whether the other end says that it is a host."""
        return self.status.host == self.member

    def expect_state(self) -> None:
        """Lifts the limits on size and rate, because the other end is a host that we have asked for the log."""
        self.reader.limits = LARGE

    def read(self, now: float) -> m.WireMessage | None:
        """The next whole message, if there is one. Raises `BadData`, for a flood too."""
        message = self.reader.read()
        if message is not None:
            self.heard = now
            if self.reader.limits is not LARGE and not self._rate.spend(COSTS.get(type(message), 1), now):
                raise BadData("too many messages")
        return message

    def proof(self, me: Identity, theirs: m.Hello) -> m.Proof:
        return m.Proof(me.sign(self._transcript(me, theirs, by_dialler=self.dialled is not None)))

    def check_proof(self, me: Identity, theirs: m.Hello, proof: m.Proof) -> None:
        """Sets `member` if the proof is good. Raises `BadData` if it is not."""
        if not is_signed(theirs.key, proof.signature, self._transcript(me, theirs, by_dialler=not self.dialled)):
            raise BadData("a false proof of identity")
        self.member = seat_for(theirs.key) + theirs.run

    def _transcript(self, me: Identity, theirs: m.Hello, by_dialler: bool) -> bytes:
        """The bytes to sign. They name both ends and the signer's role, so the proof is good on no other link."""
        ends = [me.key + me.run.encode() + self.nonce, theirs.key + theirs.run.encode() + theirs.nonce]
        role = b"lanwords dialler" if by_dialler else b"lanwords listener"
        return role + b"".join(ends if self.dialled else reversed(ends))
