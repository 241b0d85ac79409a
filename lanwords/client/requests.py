"""How a front end says where its player wants to sit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lanwords.core.records import Record
from lanwords.table.joining import NewTable, TableFilter

if TYPE_CHECKING:
    from lanwords.protocol.wire.state import Destination


class JoinRequest(Record, frozen=True):
    """Where to sit. Whatever is given is tried in this order."""

    come_back: bool = False
    """The table at which this app last kept a seat."""
    address: str | None = None
    """As typed."""
    table: Destination | None = None
    table_filter: TableFilter | None = None
    new_table: NewTable | None = None
    code: str | None = None
    alone: bool = False
    """Practice: the table that `new_table` founds is on no network."""
    round: str | None = None
    """In place of all that: a round that is `WaitingRounds`. With `alone` if it is practice."""
    paused: bool = False
    """A solo round that is taken up again starts paused. A league's try waits for `Ready`."""
    league: str | None = None
    """In place of a table: today's try in the league with this id, or the results of one `day`."""
    day: int | None = None
