"""The lines and rows of a league's screens, from its `Overview`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

from lanwords.core.records import Record
from lanwords.league.calendar import date_of
from lanwords.present.league.reasons import LeagueNote
from lanwords.present.naming import capitals, names
from lanwords.present.reasons import Naming
from lanwords.present.text import Text, dotted, joined

if TYPE_CHECKING:
    from lanwords.client.leagues.keeper import LeagueNews
    from lanwords.games.wordz.model import Verdict, View
    from lanwords.league.overview import Change, DayView, Overview
    from lanwords.table.view import TableView

SQUARES: dict[Verdict, str] = {
    "counts": "\N{LARGE GREEN SQUARE}",
    "shared": "\N{WHITE LARGE SQUARE}",
    "unknown": "\N{CROSS MARK}",
}
SQUARES_A_LINE = 10


class RankRow(Record, frozen=True):
    id: str
    name: str
    colour: int
    is_me: bool
    rank: int | None
    """Equal points share one. None for somebody who has none to show."""
    points: float
    note: Text = ""


def todays_board(league: Overview) -> Text:
    played = league.days[0].played
    members = sum(one.active or one.id in played for one in league.members.values())
    return LeagueNote.TODAYS_BOARD(n=len(played), members=members) if played else LeagueNote.BE_THE_FIRST()


def my_day(league: Overview) -> Text:
    """Empty for somebody who has neither played today nor a streak."""
    score, me = (league.days[0].scores or {}).get(league.me), league.members.get(league.me)
    streak = LeagueNote.MY_STREAK(n=me.streak) if me and me.streak > 1 else ""
    return dotted("" if score is None else LeagueNote.MY_RESULT_SO_FAR(n=score), streak)


def next_step(league: Overview) -> tuple[Text, Literal["play", "go on", "see", "practise"]]:
    """The caption of the league's main button, and what it does."""
    if league.my_try == "played":
        return LeagueNote.SEE_TODAYS_RESULT(), "see"
    if league.my_try == "begun":
        return LeagueNote.GO_ON_WITH_TURN(), "go on"
    return LeagueNote.PLAY_TODAYS_BOARD(), "play" if league.my_try == "open" else "practise"


def ladder_rows(league: Overview) -> list[RankRow]:
    """Every active member, and whoever else has played this week."""
    unranked = [id for id, one in league.members.items() if one.active and id not in league.week]
    played = league.days[0].played
    return [
        row.but(note=LeagueNote.HAS_PLAYED_TODAY() if row.id in played else "")
        for row in (*_ranked(league, league.week), *(_row(league, id, None, 0) for id in unranked))
    ]


def day_rows(league: Overview, day: DayView) -> list[RankRow]:
    return [_row(league, id, None, 0) for id in day.played] if day.scores is None else _ranked(league, day.scores)


def streak_rows(league: Overview) -> list[RankRow]:
    return _ranked(league, {id: one.streak for id, one in league.members.items() if one.active and one.streak > 1})


def name_of(league: Overview, member: str) -> Text:
    return league.members[member].name if member in league.members else Naming.SOMEBODY()


def change_line(league: Overview, change: Change) -> Text:
    word, finders = capitals(change.spelling), names([name_of(league, one) for one in change.finders])
    if change.points > 0:
        return LeagueNote.COUNTS_AGAIN(word=word, n=change.points)
    return LeagueNote.ALSO_FOUND(names=finders or Naming.SOMEBODY(), word=word, n=-change.points)


def reminder(league: Overview) -> Text:
    """Empty unless colleagues have played a board that I still can."""
    played = [name_of(league, one) for one in league.days[0].played] if league.my_try == "open" else []
    if len(played) > 1:
        return LeagueNote.COLLEAGUES_HAVE_PLAYED(names=names(played))
    return LeagueNote.COLLEAGUE_HAS_PLAYED(name=played[0]) if played else ""


def who_is_around(news: LeagueNews) -> Text:
    """Somebody who is in several of my leagues is named once."""
    leagues = {league.id: league.members for league in news.leagues}
    people = {one.member: found for one in news.around if (found := leagues.get(one.league, {}).get(one.member))}
    shown = [one.name for one in people.values()]
    if len(shown) > 1:
        return LeagueNote.ARE_AROUND(names=names(shown))
    return LeagueNote.IS_AROUND(name=shown[0]) if shown else ""


def invitation_line(news: LeagueNews) -> Text:
    asked = news.invitation
    league = next((one for one in news.leagues if asked and one.id == asked.league), None)
    return LeagueNote.INVITES_YOU(name=name_of(league, asked.caller)) if asked and league else ""


def shared_result(view: TableView) -> Text:
    """For a chat. It has a square for each of my words, in the order of their verdicts, and no letter or length."""
    game: View = view.game_view
    if view.league is None or view.me not in game.counts:
        return ""
    score = view.player(view.me).score
    place = 1 + sum(one.score > score for one in view.players)
    mine = [word.status for word in game.words if word.player == view.me]
    squares = "".join(square * mine.count(status) for status, square in SQUARES.items())
    lines = (squares[at : at + SQUARES_A_LINE] for at in range(0, len(squares), SQUARES_A_LINE))
    heading = dotted("LAN Words", view.name, date_of(view.league.day).isoformat())
    return joined("\n", heading, LeagueNote.SHARED_RESULT(n=score, place=place, players=len(game.counts)), *lines)


def _ranked(league: Overview, points: Mapping[str, float]) -> list[RankRow]:
    rows = (_row(league, id, 1 + sum(other > own for other in points.values()), own) for id, own in points.items())
    return sorted(rows, key=lambda row: (row.rank, row.name.casefold()))


def _row(league: Overview, id: str, rank: int | None, points: float) -> RankRow:
    member = league.members.get(id)
    return RankRow(
        id, member.name if member else "?", member.colour if member else 0, id == league.me, rank, points
    )
