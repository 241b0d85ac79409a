"""A week's ladder, and streaks."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from operator import attrgetter

import msgspec

from lanwords.core.errors import Problem
from lanwords.core.records import Record
from lanwords.league.calendar import is_weekend
from lanwords.league.days import Day, DayResult
from lanwords.league.facts import SCORING
from lanwords.store.leagues.database import LeagueDatabase
from lanwords.table.standings import DIGITS

BEST_DAYS = 3
"""So a day off costs nothing."""


class WeekResult(Record, frozen=True, array_like=True):
    """All that follows from one week's records. It is stored only to save time."""

    scoring: int
    digest: bytes
    days: tuple[DayResult, ...]
    """Those on which anybody has played, in order."""
    points: dict[str, float]


def ladder(days: Iterable[DayResult]) -> dict[str, float]:
    """Each player's points, the best first: the sum of their best shares."""
    shares = defaultdict(list)
    for day in days:
        for player, share in day.shares.items():
            shares[player].append(share)
    points = {player: round(sum(sorted(own)[-BEST_DAYS:]), DIGITS) for player, own in shares.items()}
    return dict(sorted(points.items(), key=lambda item: (-item[1], item[0])))


def streak(player: str, newest_first: Sequence[DayResult], today: int) -> int:
    """Days played in a row. Today does not break it, nor does a weekend, or a day on which nobody played."""
    played = 0
    for result in newest_first:
        if player in result.scores:
            played += 1
        elif result.day != today and not is_weekend(result.day):
            break
    return played


class WeekResults:
    """Works each week out once, and again only if its records change."""

    def __init__(self, database: LeagueDatabase) -> None:
        self._database = database
        self._known: dict[int, WeekResult] = {}

    def known(self, week: int, digest: bytes) -> WeekResult | None:
        """None if it has yet to be worked out."""
        if week not in self._known or self._known[week].digest != digest:
            with suppress(msgspec.DecodeError, UnicodeDecodeError):
                self._known[week] = msgspec.msgpack.decode(
                    self._database.note(f"week {week}") or b"", type=WeekResult
                )
        result = self._known.get(week)
        return result if result and (result.scoring, result.digest) == (SCORING, digest) else None

    def work_out(self, digests: Mapping[int, bytes]) -> None:
        """These weeks are `known` afterwards."""
        self._known |= {week: self._result(week, digest) for week, digest in digests.items()}
        with suppress(Problem), self._database.transaction():  # a full disk is no reason to show no ladder
            for week in digests:
                self._database.put_note(f"week {week}", msgspec.msgpack.encode(self._known[week]))

    def _result(self, week: int, digest: bytes) -> WeekResult:
        by_day = groupby(sorted(self._database.rows(week), key=attrgetter("day")), attrgetter("day"))
        results = (Day(day, list(rows)).result() for day, rows in by_day)
        days = tuple(result for result in results if result.scores)
        return WeekResult(SCORING, digest, days, ladder(days))
