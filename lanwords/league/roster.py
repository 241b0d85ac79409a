"""Who is in a league."""

from collections.abc import Mapping, Sequence
from itertools import count

from lanwords.core.records import Record
from lanwords.core.text import one_line
from lanwords.league.facts import Joined, Retired
from lanwords.league.records import facts_in
from lanwords.store.leagues.database import Row
from lanwords.table.model import MAX_NAME_LENGTH, MAX_PLAYERS


class Member(Record, frozen=True):
    id: str
    name: str
    colour: int
    joined: Joined
    retired_after: int | None = None
    """The last day that a retirement names."""

    def is_active(self, last_played: Mapping[str, int]) -> bool:
        """Retiring locks nobody out. So a mistake mends itself, and loses no turn."""
        return self.retired_after is None or last_played.get(self.id, 0) > self.retired_after


def roster(undated: Sequence[Row]) -> dict[str, Member]:
    """In the order of joining. Names differ, and so do colours while there are enough."""
    latest = {row.author: fact for row, fact in sorted(facts_in(undated, Joined), key=lambda one: one[1].change)}
    retirements = [fact for row, fact in facts_in(undated, Retired) if row.author in latest]
    members: dict[str, Member] = {}
    names: set[str] = set()
    colours: set[int] = set()
    for id, joined in sorted(latest.items(), key=lambda item: (item[1].place, item[0])):
        wanted = one_line(joined.name, MAX_NAME_LENGTH) or "Player"
        numbered = (f"{wanted[: MAX_NAME_LENGTH - 3].rstrip()} {n}" if n > 1 else wanted for n in count(1))
        name = next(name for name in numbered if name.casefold() not in names)
        colour = next((one for one in (joined.colour, *range(MAX_PLAYERS)) if one not in colours), joined.colour)
        last_days = [one.last_day for one in retirements if one.member == id and one.change >= joined.change]
        members[id] = Member(id, name, colour, joined, max(last_days, default=None))
        names.add(name.casefold())
        colours.add(colour)
    return members
