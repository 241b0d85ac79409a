"""Which table a player wants."""

from lanwords.core.records import Record
from lanwords.protocol.wire.codes import Keys
from lanwords.protocol.wire.state import Destination
from lanwords.table.joining import NewTable, TableFilter


class JoinPlan(Record, frozen=True):
    """What to try, in this order. Whatever is None is left out."""

    kept_seat: Destination | None = None
    """If nobody answers there, and a round is still open, this app opens the table again."""
    address: Destination | None = None
    table_filter: TableFilter | None = None
    new_table: NewTable | None = None
    code: str | None = None
    """For the table at `address`, or the one that fits `table_filter`."""
    kept_keys: Keys | None = None
    round: str | None = None
    """A waiting round to go to. Its table takes the place of `kept_seat`."""
    paused: bool = False
    """A solo round is taken up paused."""
    look_until: float = 0.0
    """No table is founded for want of another before this time."""
