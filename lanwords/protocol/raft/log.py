"""The numbered log of deltas, with the state at each entry that is not yet committed."""

from collections import deque

from lanwords.core.errors import BadData
from lanwords.core.records import Codec
from lanwords.protocol.wire.delta import diff, patch
from lanwords.protocol.wire.messages import Entry, Position
from lanwords.protocol.wire.state import ReplicatedState

KEPT = 256
"""Committed entries that are kept for members who lag. One who lags more gets a snapshot."""
TRIMMED_AT_ONCE = 32


class Log:
    def __init__(self, position: Position, state: ReplicatedState) -> None:
        self._base_term, self.base = position
        self.commit = self.base
        self.committed = state
        self._entries: list[Entry] = []
        self._states: deque[ReplicatedState] = deque()

    @property
    def last(self) -> int:
        return self.base + len(self._entries)

    @property
    def latest(self) -> ReplicatedState:
        return self._states[-1] if self._states else self.committed

    def position(self, index: int | None = None) -> Position:
        """Of an entry from `base` on; by default of the last."""
        index = self.last if index is None else index
        return (self._entries[index - self.base - 1].term if index > self.base else self._base_term, index)

    def holds(self, position: Position) -> bool:
        """Whatever is committed is the same for all, so only later entries need their terms compared."""
        index = position[1]
        return index <= self.commit or (index <= self.last and self.position(index) == position)

    def after(self, index: int, most: int) -> tuple[Entry, ...]:
        return tuple(self._entries[index - self.base : index - self.base + most])

    def propose(self, term: int, state: ReplicatedState, always: bool = False) -> None:
        """Appends the step to this state, if it is one."""
        delta = diff(self.latest, state)
        if delta is not None or always:
            self._entries.append(Entry(term, delta or {}))
            self._states.append(state)

    def extend(self, after: Position, entries: tuple[Entry, ...], codec: Codec) -> None:
        """Takes a host's entries, in place of any of ours that differ. Raises `BadData`."""
        if not self.holds(after):
            raise BadData("entries that do not follow on from the log")
        for index, entry in enumerate(entries, after[1] + 1):
            if self.holds((entry.term, index)):
                continue
            while self.last >= index:
                self._entries.pop()
                self._states.pop()
            self._states.append(checked(patch(self.latest, entry.delta, codec)))
            self._entries.append(entry)

    def commit_to(self, index: int) -> None:
        while self.commit < index:
            self.committed = self._states.popleft()
            self.commit += 1
        if self.commit - self.base > KEPT + TRIMMED_AT_ONCE:
            self._base_term, base = self.position(self.commit - KEPT)
            del self._entries[: base - self.base]
            self.base = base


def checked(state: ReplicatedState) -> ReplicatedState:
    """Refuses a state whose parts do not refer to each other."""
    table = state.table
    if not state.members.keys() <= table.seats.keys() or (table.latest and table.latest not in table.rounds):
        raise BadData("a state that contradicts itself")
    return state
