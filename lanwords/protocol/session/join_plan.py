"""Which table a player wants."""

from lanwords.core.records import Record
from lanwords.protocol.wire.codes import Keys
from lanwords.protocol.wire.state import Destination
from lanwords.table.joining import NewTable, TableFilter


class JoinPlan(Record, frozen=True):
    """The ways to get to a table, in the order in which they are tried. Whatever is None is left out."""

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
    """True to take up a solo round paused."""
    look_until: float = 0.0
    """Until this time it looks for a table that fits, and founds none."""
