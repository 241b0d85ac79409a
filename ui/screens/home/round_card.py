"""A round that waits for this player, on the home screen."""

from lanwords.client.events import Listing
from lanwords.client.languages import language_names
from lanwords.results.unattended import WaitingRound
from ui.app.session import Session
from ui.style import theme
from ui.text import wording
from ui.text.language import mark, tr
from ui.widgets.buttons import Button
from ui.widgets.label import Label, Paragraph
from ui.widgets.panel import Column, Row
from ui.widgets.players import Avatars

VERBS = {"to play": mark("Play"), "paused": mark("Continue"), "begun": mark("Continue"), "played": mark("Open")}


class RoundCard(Row):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.name, self.about, self._avatars = Label("", 21, bold=True), Paragraph(size=15), Avatars()
        self.go = Button("", lambda: session.go_to(self._round), height=42)
        words = Column(self.name, self.about, gap=4)
        super().__init__((words, 1), self._avatars, self.go, margin=14, fill=theme.PANEL)

    def show_round(self, round: WaitingRound, listing: Listing | None) -> None:
        """With the `listing` of its table, if somebody nearby has that open."""
        self._round, is_my_move = round, round.mine != "played"
        language = language_names().get(round.language, "")
        self.name.say(wording.table(round.table_name))
        self.about.say(wording.dotted(self._session.game_titles.get(round.game), language, *_news(round)))
        self._avatars.setVisible(listing is not None)
        self._avatars.show_colours(listing.summary.colours if listing else ())
        self.go.say(tr(VERBS[round.mine]), "primary" if is_my_move else "plain")
        self.go.setAccessibleDescription(f"{self.name.text}, {self.about.text}")
        self.outline = theme.PINK if is_my_move else None
        self.update()


def _news(round: WaitingRound) -> tuple[str, ...]:
    match round.mine:
        case "paused":
            return (tr("paused"),)
        case "begun":
            return (tr("your turn has begun, and its clock runs"),)
        case "played" if round.expected:
            return tr("you have played"), tr("waiting for {names}", names=wording.names(round.expected))
        case "played":
            return tr("you have played"), tr("others can still drop in")
    return tr("your turn"), tr("played by {names}", names=wording.names(round.played)) if round.played else ""
