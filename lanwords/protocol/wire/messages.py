"""All that apps say to each other. On the wire a message is an array: its tag, then its fields in order."""

from typing import Annotated, Any

from msgspec import Meta

from lanwords.core.messages import Message
from lanwords.core.records import Count, Id, Record, Seconds
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.wire.guests import Order
from lanwords.protocol.wire.identity import RUN_LENGTH
from lanwords.protocol.wire.state import Addresses, ReplicatedState
from lanwords.results.merging import Resume
from lanwords.table.model import Colour, Name, Profile

VERSION = 3
NONCE_BYTES = 16

Position = tuple[Count, Count]
"""The term and index of a log's last entry. The greater position is the newer log."""


class WireMessage(Record, frozen=True, array_like=True, omit_defaults=False):
    """The base of every message."""


class Greeting(WireMessage, frozen=True, tag="lanwords"):
    """The first message each way. Its form never changes, so any two versions can tell who must update."""

    version: Count


class Bye(WireMessage, frozen=True, tag="bye"):
    """The last message on a link."""

    note: Annotated[str, Meta(max_length=300)]
    """In English, for the log."""
    refusal: Message | None = None
    """For the player, if trying again is of no use."""
    gone: bool = False
    """The sender has left the table."""


class Ping(WireMessage, frozen=True, tag="ping"):
    """Keeps a quiet link alive."""


# Asking about a table without joining it


class Ask(WireMessage, frozen=True, tag="ask"):
    """Asks for a `TableSummary`."""

    asker: Id | None = None
    """The table at which the asker sits."""


class TableSummary(WireMessage, frozen=True, tag="summary"):
    """What a table tells an app that has not joined it."""

    table: Id
    name: Name
    game: Id
    language: Id
    private: bool
    colours: Annotated[tuple[Colour, ...], Meta(max_length=32)]
    """One for each player who is online."""
    free: Count
    hosted: bool
    provisional: bool
    young: bool
    seconds_left: Seconds | None
    """None while no round runs."""
    own_pace: bool
    """True if a newcomer may still play the round that runs."""


# Proving who one is


class Hello(WireMessage, frozen=True, tag="hello"):
    """Says who the sender is and which table it wants, with a nonce for the other end to sign."""

    table: Id | None
    key: Annotated[bytes, Meta(min_length=32, max_length=32)]
    run: Annotated[str, Meta(pattern=rf"^[a-z0-9]{{{RUN_LENGTH}}}\Z")]
    nonce: Annotated[bytes, Meta(min_length=NONCE_BYTES, max_length=NONCE_BYTES)]


class Proof(WireMessage, frozen=True, tag="proof"):
    """Shows that the sender has the secret of the key in its `Hello`."""

    signature: Annotated[bytes, Meta(min_length=64, max_length=64)]


# Between members


class Status(WireMessage, frozen=True, tag="status"):
    """Sent on every link when it comes up, and whenever it changes."""

    branch: Count = 0
    """0 from an app that holds no state yet."""
    term: Count = 0
    host: Id | None = None
    host_addresses: Addresses = ()
    position: Position = (0, 0)
    """Only while there is no host."""
    people: Count = 0
    """From a host: how many people it hears, its own player included."""
    reachable: bool = False
    leaving: bool = False


class Join(WireMessage, frozen=True, tag="join"):
    """Asks a host for a seat and for the log. Sent anew to each host, and on each new link."""

    profile: Profile
    addresses: Addresses
    claim: bool
    """True to take the seat from any earlier run. False from a member that has already sat in this branch."""
    branch: Count
    commit_index: Count
    resume: Resume | None = None
    number: Count = 0
    """Counts this member's claims. A state with a lesser count is from before this claim, and is not shown."""


class Records(WireMessage, frozen=True, tag="records"):
    """A piece of a `SwapMessage` between a member and its host. `more` is false on the last piece."""

    data: bytes
    more: bool


class GoOn(WireMessage, frozen=True, tag="go-on"):
    """A player has chosen to go on without the missing members."""


class TermMessage(WireMessage, frozen=True):
    """A message that holds only within one branch and one term."""

    branch: Count
    term: Count


class RequestVote(TermMessage, frozen=True, tag="request-vote"):
    """A candidate asks for a vote. `position` is that of its last entry."""

    position: Position
    pre_vote: bool
    """True if it only asks: would you vote for me in the next term?"""


class Vote(TermMessage, frozen=True, tag="vote"):
    """Grants a `RequestVote`. A refusal is not sent."""

    pre_vote: bool


class TimeoutNow(TermMessage, frozen=True, tag="timeout-now"):
    """The host hands over: the receiver campaigns at once, without a pre-vote."""


class LogEntry(Record, frozen=True, array_like=True):
    """One change of the replicated state; see `delta`."""

    term: Count
    delta: Any


class AppendEntries(TermMessage, frozen=True, tag="append-entries"):
    """Entries that follow the one at `previous`. With none, it is a heartbeat. `now` is table time."""

    previous: Position
    commit_index: Count
    now: Seconds
    entries: tuple[LogEntry, ...]


class InstallSnapshot(TermMessage, frozen=True, tag="install-snapshot"):
    """The whole committed state, for a member that cannot catch up by entries."""

    position: Position
    now: Seconds
    state: ReplicatedState


class Ack(TermMessage, frozen=True, tag="ack"):
    """The reply to `AppendEntries` and `InstallSnapshot`: how far the sender's log matches the host's."""

    match_index: Count


class Command(TermMessage, frozen=True, tag="command"):
    """A player's action or a gateway's order, sent to the host. Each member numbers its commands from 1."""

    number: Count
    settled: Count
    """The sender has seen the answers up to this number."""
    action: Order


AnyMessage = (Greeting | Bye | Ping | Ask | TableSummary | Hello | Proof | Status | Join | Records | GoOn) | (
    RequestVote | Vote | TimeoutNow | AppendEntries | InstallSnapshot | Ack | Command
)


def version_refusal(version: int) -> Message:
    """Who must update, said to the player whose app dialled one of another version."""
    if version > VERSION:
        return SessionReason.TABLE_IS_NEWER()
    return SessionReason.TABLE_IS_OLDER()
