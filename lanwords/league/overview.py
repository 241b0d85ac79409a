"""All that a member may be shown of a league. Nothing in it spoils a board that they can still play."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import Literal

from lanwords.core.errors import Problem
from lanwords.core.records import Record
from lanwords.core.text import one_line
from lanwords.games.wordz.scoring import points
from lanwords.league.calendar import UNDATED, monday_of, week_of
from lanwords.league.days import DayResult, Find, longest
from lanwords.league.ladder import WeekResult, ladder, streak
from lanwords.league.league import League
from lanwords.league.tries import Look, Moment
from lanwords.table.model import MAX_NAME_LENGTH, MAX_TABLE_NAME_LENGTH

NEWS_FOR = 7
"""Days for which a change of my result is news."""
WITNESSES = 2
"""A day that I have not played is surely over, whatever my clock says, once so many have played a later one."""

MyTry = Literal["open", "begun", "played", "seen"]


class MemberView(Record, frozen=True):
    id: str
    name: str
    colour: int
    active: bool
    streak: int


class DayView(Record, frozen=True):
    day: int
    played: tuple[str, ...]
    scores: dict[str, int] | None
    """None while they would spoil my turn."""


class PastWeek(Record, frozen=True):
    monday: int
    winners: tuple[str, ...]
    points: float


class Change(Record, frozen=True):
    """One of my words has been cancelled since I last looked, or counts again now that more have played."""

    day: int
    spelling: str
    points: int
    """Negative for a loss."""
    finders: tuple[str, ...]
    """Those who have played since, and found it too."""


class Overview(Record, frozen=True):
    id: str
    name: str
    me: str
    language: str
    seconds: int
    shows_me: bool
    today: int
    my_try: MyTry
    members: dict[str, MemberView]
    days: tuple[DayView, ...]
    """Today, and then each earlier day on which anybody has played."""
    week: dict[str, float]
    """This week's ladder, the best first."""
    past_weeks: tuple[PastWeek, ...]
    """The latest first."""
    longest: Find | None
    changes: tuple[Change, ...]
    is_whole: bool
    """False while some earlier weeks have yet to be worked out."""


def overview(league: League, moment: Moment, effort: int | None = None) -> Overview | None:
    """None until the charter has arrived. With `effort`, it works out so many weeks at most, the latest first."""
    if (charter := league.charter) is None:
        return None
    today, tries, me = league.today(moment), league.notes.tries(), league.me
    weeks, is_whole = _weeks(league, week_of(today), effort)
    results = [result for week in weeks.values() for result in reversed(week.days) if result.day <= today]
    if not results or results[0].day != today:
        results.insert(0, DayResult(today, {}, {}, None))
    hidden = {day for day in (today, *tries) if league.would_spoil(day, moment)}
    shown = [result for result in results if result.day not in hidden]
    ladders = {
        number: week.points
        if number < week_of(min((today, *tries)))
        else ladder(result for result in shown if week_of(result.day) == number)
        for number, week in weeks.items()
    }
    has_played = me in results[0].scores
    return Overview(
        id=league.id,
        name=_masked(league, charter.language, charter.name, MAX_TABLE_NAME_LENGTH),
        me=me,
        language=charter.language,
        seconds=charter.seconds,
        shows_me=league.membership.shows_me,
        today=today,
        my_try="begun" if tries else "played" if has_played else "open" if today in hidden else "seen",
        members=_members(league, charter.language, results, today),
        days=tuple(
            DayView(one.day, tuple(sorted(one.scores)), None if one.day in hidden else one.scores)
            for one in results
        ),
        week=ladders.get(week_of(today), {}),
        past_weeks=tuple(
            _past_week(number, one) for number, one in ladders.items() if one and number < week_of(today)
        ),
        longest=_longest(league, shown) if is_whole else None,
        changes=tuple(change for one in shown if one.day > today - NEWS_FOR for change in _changes(league, one)),
        is_whole=is_whole,
    )


def _weeks(league: League, this_week: int, effort: int | None) -> tuple[dict[int, WeekResult], bool]:
    """The latest weeks, as far back as they are worked out, and whether those are all."""
    digests = [item for item in reversed(league.database.digests().items()) if UNDATED < item[0] <= this_week]
    if due := dict(islice((item for item in digests if not league.weeks.known(*item)), effort)):
        league.weeks.work_out(due)
    weeks: dict[int, WeekResult] = {}
    for number, digest in digests:
        if (known := league.weeks.known(number, digest)) is None:
            return weeks, False
        weeks[number] = known
    return weeks, True


def _members(league: League, language: str, newest_first: Sequence[DayResult], today: int) -> dict[str, MemberView]:
    members = league.members
    since = min((one.retired_after for one in members.values() if one.retired_after is not None), default=today)
    last_played = {player: one.day for one in reversed(newest_first) if one.day > since for player in one.scores}
    return {
        id: MemberView(
            id,
            _masked(league, language, member.name, MAX_NAME_LENGTH),
            member.colour,
            member.is_active(last_played),
            streak(id, newest_first, today),
        )
        for id, member in members.items()
    }


def _masked(league: League, language: str, name: str, limit: int) -> str:
    with suppress(Problem):  # a later release may have a language that this one lacks
        return league.library.lexicon(language).masked_name(one_line(name, limit))
    return one_line(name, limit)


def _past_week(number: int, points: dict[str, float]) -> PastWeek:
    best = max(points.values())
    return PastWeek(monday_of(number), tuple(player for player in points if points[player] == best), best)


def _longest(league: League, newest_first: Sequence[DayResult]) -> Find | None:
    """To show it is to show a word of its day, so that is noted like any other look."""
    later: set[str] = set()
    finds = []
    for result in newest_first:
        if result.longest and (league.me in result.scores or len(later) >= WITNESSES):
            finds.append(result.longest)
        if len(later) < WITNESSES:
            later |= result.scores.keys() - {league.me}
    if (found := longest(finds)) and league.notes.look(found.day) is None:
        try:
            league.notes.put_look(found.day, Look())
        except Problem:
            return None
    return found


def _changes(league: League, result: DayResult) -> list[Change]:
    me, look = league.me, league.notes.look(result.day)
    if me not in result.scores or look is None or not look.players or result.scores.keys() <= set(look.players):
        return []
    if (board := league.day(result.day).board_of(me)) is None:
        return []
    before, now = board.counting(me, look.players), board.counting(me, board.turns)
    newcomers = sorted(board.turns.keys() - look.players)
    changes = [
        Change(
            result.day,
            board.deal.spellings.get(word) or word.lower(),
            points(word) if word in now else -points(word),
            tuple(player for player in newcomers if word in board.words[player]),
        )
        for word in sorted(before ^ now)
    ]
    return sorted(changes, key=lambda change: -abs(change.points))
