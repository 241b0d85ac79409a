"""Today's board of one league: who has played, the way to play it, and what has changed since I last looked."""

from lanwords.league.overview import Overview
from lanwords.present.league import text
from lanwords.present.text import joined
from ui.app.session import Session
from ui.screens.league.forms import begin_sheet, practice_sheet
from ui.screens.league.wording import day_name
from ui.style import theme
from ui.text.language import trn, words
from ui.widgets.buttons import Button
from ui.widgets.label import Paragraph
from ui.widgets.panel import Column


class Today(Column):
    def __init__(self, session: Session, most_changes: int) -> None:
        self._session, self._most_changes = session, most_changes
        self.status, self.mine = Paragraph(size=16, colour=theme.TEXT), Paragraph(size=15)
        self.go = Button("", self._go, "gold", 54, 19)
        self.changes = Paragraph(size=15, colour=theme.BLUE)
        super().__init__(Column(self.status, self.mine, gap=2), self.go, self.changes, gap=10)

    def show_league(self, league: Overview) -> None:
        self._league = league
        caption, step = text.next_step(league)
        self.status.say(words(text.todays_board(league)))
        self.mine.say(words(text.my_day(league)))
        self.go.say(words(caption), "plain" if step == "see" else "gold")
        self.go.setAccessibleDescription(league.name)
        lines = [
            words(
                joined(
                    ": ",
                    "" if one.day == league.today else day_name(one.day, league.today),
                    text.change_line(league, one),
                )
            )
            for one in league.changes[: self._most_changes]
        ]
        if (more := len(league.changes) - len(lines)) > 0:
            lines.append(trn("and {n} more change", "and {n} more changes", more))
        self.changes.say("\n".join(lines))
        for line in (self.mine, self.changes):
            line.setVisible(bool(line.text))

    def _go(self) -> None:
        session, league = self._session, self._league
        match text.next_step(league)[1]:
            case "play":
                session.sheet_wanted.emit(begin_sheet(session, league))
            case "go on":
                session.leagues.play(league.id)
            case "see":
                session.leagues.look_at(league.id, league.today)
            case "practise":
                session.sheet_wanted.emit(practice_sheet(session, league))
