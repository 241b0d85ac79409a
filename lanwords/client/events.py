"""All that the client tells a front end. Events come in order, from other threads."""

from lanwords.core.messages import Message
from lanwords.core.records import Record
from lanwords.net.discovery.monitor import Nearby
from lanwords.protocol.member.departure import SessionEnd
from lanwords.protocol.session.matchmaking import Listing
from lanwords.results.history.model import PastGame
from lanwords.results.unattended import WaitingRound
from lanwords.table.scene import Scene

__all__ = [
    "Answered",
    "Event",
    "LateResult",
    "Listing",
    "Nearby",
    "Scene",
    "SessionEnd",
    "SessionStart",
    "Unsaved",
    "WaitingRounds",
]


class SessionStart(Record, frozen=True):
    """The first event after each `sit`. A `Scene` or `SessionEnd` before it is still that of an earlier session."""


class Answered(Record, frozen=True):
    """An action is safe, or was refused. It follows the `Scene` that shows the effect."""

    ticket: int
    refusal: Message | None


class Unsaved(Record, frozen=True):
    """Why play is not reaching this machine's disk. It goes on all the same. None once saving works again."""

    reason: Message | None


class WaitingRounds(Record, frozen=True):
    """The rounds that are open for this player. It is told while they sit at no table."""

    rounds: tuple[WaitingRound, ...]


class LateResult(Record, frozen=True):
    """A game that was not on the screen has reached the history, or been amended there."""

    game: PastGame


Event = Nearby | SessionStart | Scene | Answered | SessionEnd | Unsaved | WaitingRounds | LateResult
