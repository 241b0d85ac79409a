"""What meetings tell of the people nearby: who is around, who invites to a table, and whose clock is off."""

from collections.abc import Container
from typing import NamedTuple

from lanwords.core.records import Record
from lanwords.league.league import League
from lanwords.league.meeting import Greeting, TableCall
from lanwords.league.tries import Moment
from lanwords.protocol.wire.state import Destination

AROUND_FOR = 300.0
"""A closed lid withdraws no announcement, so a colleague counts as around only so long after a meeting."""
CALL_FOR = 120.0
MAX_CLOCK_GAP = 3600.0
WARN_FOR = 3600.0
MAX_SIGHTINGS = 512


class Sighting(NamedTuple):
    league: str
    member: str


class Invitation(Record, frozen=True):
    """A colleague has invited this player to a live table."""

    league: str
    caller: str
    table: Destination


class Colleagues:
    """It keeps all this in memory alone."""

    def __init__(self) -> None:
        self.is_player_here = False
        """False in an app that only keeps records."""
        self._seen: dict[Sighting, tuple[str, float]] = {}
        self._my_calls: dict[str, tuple[TableCall, float]] = {}
        self._invitation: tuple[Invitation, float] | None = None
        self._clock_was_off = float("-inf")

    def greeting(self, league: League, announcement: str, moment: Moment) -> Greeting:
        call, since = self._my_calls.get(league.id, (None, 0.0))
        me = league.me if self.is_player_here and league.membership.shows_me else None
        return Greeting(moment.wall, announcement, me, call if moment.now - since < CALL_FOR / 2 else None)

    def greeted(self, league: League, greeting: Greeting, moment: Moment) -> None:
        if abs(greeting.clock - moment.wall) > MAX_CLOCK_GAP:
            self._clock_was_off = moment.now
        others = {
            sighting: (name, at)
            for sighting, (name, at) in self._seen.items()
            if (sighting.league, name) != (league.id, greeting.announcement)
        }
        self._seen = dict(list(others.items())[-MAX_SIGHTINGS:])
        if greeting.member and greeting.member != league.me:
            self._seen[Sighting(league.id, greeting.member)] = (greeting.announcement, moment.now)
        if (call := greeting.call) and league.me in call.invited:
            self._invitation = (Invitation(league.id, call.caller, call.table), moment.now)

    def invite(self, league: League, members: tuple[str, ...], table: Destination, now: float) -> None:
        self._my_calls[league.id] = (TableCall(league.me, members, table), now)

    def around(self, announced: Container[str], now: float) -> tuple[Sighting, ...]:
        return tuple(
            sorted(one for one, (name, at) in self._seen.items() if name in announced and now - at < AROUND_FOR)
        )

    def invitation(self, now: float) -> Invitation | None:
        return self._invitation[0] if self._invitation and now - self._invitation[1] < CALL_FOR else None

    def is_a_clock_off(self, now: float) -> bool:
        return now - self._clock_was_off < WARN_FOR
