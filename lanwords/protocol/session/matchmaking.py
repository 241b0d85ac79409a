"""Which of the tables nearby *Play now* takes, and when a provisional table moves to another."""

from collections.abc import Container, Iterable
from functools import partial

from lanwords.core.messages import Message
from lanwords.core.records import Record
from lanwords.protocol.wire.messages import TableSummary
from lanwords.protocol.wire.state import Destination
from lanwords.table.joining import TableFilter

UNASKED_TIMEOUT = 1.5
"""If a table should move to ours, and has not even asked about it for this long, it cannot dial us."""


class Listing(Record, frozen=True):
    """A table nearby that has just answered."""

    summary: TableSummary
    addresses: tuple[str, ...]
    """The one that answered comes first."""
    since: float = 0.0
    """When it was first listed, on this app's clock."""
    trouble: Message | None = None
    """Why this app cannot join it."""

    @property
    def destination(self) -> Destination:
        return Destination(self.addresses, self.summary.table)


def fits(wanted: TableFilter, listing: Listing) -> bool:
    """Whether a table can be joined, and passes the filter."""
    table = listing.summary
    return (
        not listing.trouble
        and table.hosted
        and table.private == wanted.private
        and table.free >= wanted.seats
        and wanted.game in (None, table.game)
        and wanted.language in (None, table.language)
    )


def fullest(listings: Iterable[Listing], table_filter: TableFilter) -> Listing | None:
    """The table with the most players among those that pass the filter."""
    return min(
        filter(partial(fits, table_filter), listings),
        key=lambda listing: (-len(listing.summary.colours), _rank(listing.summary)),
        default=None,
    )


def better_table(
    own_table: TableSummary,
    table_filter: TableFilter,
    listings: Iterable[Listing],
    askers: Container[str],
    now: float,
) -> Listing | None:
    """The table that a provisional one should move to.

    Provisional tables need not negotiate: all rank each other alike, and only the worse one moves. A table that
    nobody can dial moves whatever its rank.
    """
    table_filter = table_filter.but(seats=len(own_table.colours))
    better = [
        other
        for other in listings
        if other.summary.table != own_table.table
        and (
            _rank(other.summary) < _rank(own_table)
            or (other.summary.table not in askers and now - other.since > UNASKED_TIMEOUT)
        )
    ]
    settled = [other for other in better if not other.summary.provisional]
    return fullest(settled, table_filter) or min(
        filter(partial(fits, table_filter), better), key=lambda listing: _rank(listing.summary), default=None
    )


def _rank(table: TableSummary) -> tuple[bool, bool, str]:
    return table.provisional, table.young, table.table
