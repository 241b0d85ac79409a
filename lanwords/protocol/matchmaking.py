"""What a table says about itself, and which table *Play now* takes."""

from collections.abc import Container, Iterable

from lanwords.core.records import Record
from lanwords.protocol.messages import Summary
from lanwords.protocol.state import Destination
from lanwords.table.engine import Engine
from lanwords.table.model import MOST_PLAYERS, Table
from lanwords.table.view import ends_at

YOUNG_FOR = 6.0
STANDOFF = 1.5
"""A table that should come to ours, and has not even asked about it for so long, cannot dial us."""


class Listing(Record, frozen=True):
    """A table nearby that has just answered."""

    summary: Summary
    addresses: tuple[str, ...]
    """The one that answered comes first."""
    since: float = 0.0
    """When it was first listed, on this app's clock."""
    trouble: str = ""
    """Why this app cannot join it."""

    @property
    def destination(self) -> Destination:
        return Destination(self.addresses, self.summary.table)


class Wish(Record, frozen=True):
    """Which tables will do."""

    game: str | None = None
    language: str | None = None
    private: bool = False
    seats: int = 1

    def fits(self, listing: Listing) -> bool:
        table = listing.summary
        return (
            not listing.trouble
            and table.hosted
            and table.private == self.private
            and table.free >= self.seats
            and self.game in (None, table.game)
            and self.language in (None, table.language)
        )


def summarise(engine: Engine, table: Table, hosted: bool, time: float) -> Summary:
    online = [seat for seat in table.players().values() if seat.online]
    offline = [seat for seat in table.players().values() if not seat.online]
    kept = sum(not seat.absent or (bool(table.running) and seat.match == table.latest) for seat in offline)
    end = ends_at(engine, table, table.running)
    return Summary(
        table=table.id,
        name=table.name,
        game=table.game,
        language=table.options.language,
        private=table.private,
        colours=tuple(seat.colour for seat in online),
        free=MOST_PLAYERS - len(online) - kept,
        hosted=hosted,
        drifting=table.drifting,
        young=time < YOUNG_FOR,
        seconds_left=max(0.0, (end or time) - time) if table.running else None,
        own_pace=engine.games[table.game].own_pace(table.options),
    )


def fullest(listings: Iterable[Listing], wish: Wish) -> Listing | None:
    return min(
        filter(wish.fits, listings),
        key=lambda one: (-len(one.summary.colours), _rank(one.summary)),
        default=None,
    )


def better_table(
    mine: Summary, wish: Wish, listings: Iterable[Listing], askers: Container[str], now: float
) -> Listing | None:
    """The table that a drifting one should move to.

    Drifting tables agree without a word, since all rank each other alike and only the lesser moves. A table
    that nobody can dial moves whatever its rank.
    """
    wish = wish.but(seats=len(mine.colours))
    better = [
        other
        for other in listings
        if other.summary.table != mine.table
        and (
            _rank(other.summary) < _rank(mine)
            or (other.summary.table not in askers and now - other.since > STANDOFF)
        )
    ]
    settled = [other for other in better if not other.summary.drifting]
    return fullest(settled, wish) or min(
        filter(wish.fits, better), key=lambda one: _rank(one.summary), default=None
    )


def _rank(table: Summary) -> tuple[bool, bool, str]:
    return table.drifting, table.young, table.table
