"""The numbered log of deltas, with the state at each entry that is not yet committed."""

from collections import deque

from lanwords.core.errors import BadData
from lanwords.core.records import Codec
from lanwords.protocol.wire.delta import diff, patch
from lanwords.protocol.wire.messages import LogEntry, Position
from lanwords.protocol.wire.state import ReplicatedState

KEPT_ENTRIES = 256
"""Committed entries that are kept for members who lag. One who lags more gets a snapshot."""
TRIMMED_AT_ONCE = 32


class Log:
    """Raft's log. The entries up to `base_index` are discarded, and those up to `commit_index` are committed."""

    def __init__(self, position: Position, state: ReplicatedState) -> None:
        self._base_term, self.base_index = position
        self.commit_index = self.base_index
        self.committed = state
        """The state at `commit_index`."""
        self._entries: list[LogEntry] = []
        self._states: deque[ReplicatedState] = deque()

    @property
    def last_index(self) -> int:
        return self.base_index + len(self._entries)

    @property
    def latest(self) -> ReplicatedState:
        """The state after the last entry, committed or not."""
        return self._states[-1] if self._states else self.committed

    def position(self, index: int | None = None) -> Position:
        """The term and index of an entry from `base_index` on; by default of the last."""
        index = self.last_index if index is None else index
        return (
            self._entries[index - self.base_index - 1].term if index > self.base_index else self._base_term,
            index,
        )

    def holds(self, position: Position) -> bool:
        """Whether the log has this entry. Committed entries are the same for all, whatever their terms."""
        index = position[1]
        return index <= self.commit_index or (index <= self.last_index and self.position(index) == position)

    def after(self, index: int, most: int) -> tuple[LogEntry, ...]:
        """Up to `most` entries that follow the one at this index."""
        return tuple(self._entries[index - self.base_index : index - self.base_index + most])

    def propose(self, term: int, state: ReplicatedState, always: bool = False) -> None:
        """Appends the delta that leads to this state. An empty delta is appended only with `always`."""
        delta = diff(self.latest, state)
        if delta is not None or always:
            self._entries.append(LogEntry(term, delta or {}))
            self._states.append(state)

    def extend(self, previous: Position, entries: tuple[LogEntry, ...], codec: Codec) -> None:
        """Takes a host's entries, in place of any of ours that differ. Raises `BadData`."""
        if not self.holds(previous):
            raise BadData("entries that do not follow on from the log")
        for index, entry in enumerate(entries, previous[1] + 1):
            if self.holds((entry.term, index)):
                continue
            while self.last_index >= index:
                self._entries.pop()
                self._states.pop()
            self._states.append(check_consistent(patch(self.latest, entry.delta, codec)))
            self._entries.append(entry)

    def commit_to(self, index: int) -> None:
        """Commits the entries up to this index, and discards old ones."""
        while self.commit_index < index:
            self.committed = self._states.popleft()
            self.commit_index += 1
        if self.commit_index - self.base_index > KEPT_ENTRIES + TRIMMED_AT_ONCE:
            self._base_term, base = self.position(self.commit_index - KEPT_ENTRIES)
            del self._entries[: base - self.base_index]
            self.base_index = base


def check_consistent(state: ReplicatedState) -> ReplicatedState:
    """Returns the state. Raises `BadData` if it refers to a seat or a round that it lacks."""
    table = state.table
    has_seats = state.members.keys() <= table.seats.keys() and state.guests.keys() <= table.seats.keys()
    if not has_seats or (table.current_round_id and table.current_round_id not in table.rounds):
        raise BadData("a state that contradicts itself")
    return state
