"""The first page of a league: today, the week's ladder, and the honours."""

from lanwords.league.overview import Overview
from lanwords.present.league import text
from lanwords.present.league.reasons import LeagueNote
from lanwords.present.naming import capitals, names
from ui.app.session import Session
from ui.screens.league.ranks import RankTable, whole
from ui.screens.league.today import Today
from ui.screens.league.wording import ladder_points, short_date
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.label import Label, Paragraph
from ui.widgets.panel import Column, Row, Scroll

MAX_STREAKS = 3
MAX_PAST_WEEKS = 52


def _heading(caption: str) -> Label:
    return Label(caption, 17, theme.PINK, bold=True)


class WeekPage(Row):
    def __init__(self, session: Session) -> None:
        self.today, self.scores = Today(session, most_changes=5), RankTable(tr("Today"), whole)
        self.ladder = RankTable(words(LeagueNote.THIS_WEEK()), ladder_points)
        how = tr("The more players you beat, the more a day gives. Your best three days count. ✓ has played today.")
        self.longest, self.streaks = Paragraph(colour=theme.TEXT), RankTable(tr("Days in a row"), whole)
        self.winners = Paragraph(size=15, colour=theme.TEXT)
        self._honours = [
            Column(_heading(tr("Longest word that only one found")), self.longest, gap=4),
            Column(_heading(tr("Days in a row")), self.streaks, gap=4),
            Column(_heading(tr("Past weeks")), self.winners, gap=4),
        ]
        self._nothing_yet = Paragraph(
            tr("Winners of past weeks, streaks and the longest word will stand here."), 15
        )
        columns = (
            Scroll(Column(_heading(tr("Today")), self.today, self.scores, None, gap=8)),
            Column(
                _heading(words(LeagueNote.THIS_WEEK())),
                (Scroll(Column(self.ladder, None)), 1),
                Paragraph(how, 13),
                gap=8,
            ),
            Scroll(Column(*self._honours, self._nothing_yet, None, gap=18)),
        )
        super().__init__(*((column, 1) for column in columns), gap=26)

    def show_league(self, league: Overview) -> None:
        self.today.show_league(league)
        self.scores.show_rows(text.day_rows(league, league.days[0]))
        self.ladder.show_rows(text.ladder_rows(league))
        self.streaks.show_rows(text.streak_rows(league)[:MAX_STREAKS])
        if find := league.longest:
            by = LeagueNote.LONGEST_FIND(word=capitals(find.spelling), name=text.name_of(league, find.player))
            self.longest.say(f"{words(by)}\n{short_date(find.day)}")
        lines = (
            f"{short_date(week.monday)}: ★ {words(names([text.name_of(league, one) for one in week.winners]))}"
            for week in league.past_weeks[:MAX_PAST_WEEKS]
        )
        self.winners.say("\n".join(lines))
        shown = (league.longest, self.streaks.rows, league.past_weeks)
        for part, has_any in zip(self._honours, shown, strict=True):
            part.setVisible(bool(has_any))
        self._nothing_yet.setVisible(not any(shown))
