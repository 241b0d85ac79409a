"""A round that waits for this player, on the home screen."""

from lanwords.client.events import Listing
from lanwords.client.languages import language_names
from lanwords.present.home.cards import round_text
from lanwords.results.unattended import WaitingRound
from ui.app.session import Session
from ui.style import theme
from ui.text.language import words
from ui.widgets.buttons import Button
from ui.widgets.label import Label, Paragraph
from ui.widgets.panel import Column, Row
from ui.widgets.players import Avatars


class RoundCard(Row):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.name, self.about, self._avatars = Label("", 21, bold=True), Paragraph(size=15), Avatars()
        self.go = Button("", lambda: session.go_to(self._round), height=42)
        lines = Column(self.name, self.about, gap=4)
        super().__init__((lines, 1), self._avatars, self.go, margin=14, fill=theme.PANEL)

    def show_round(self, round: WaitingRound, listing: Listing | None) -> None:
        """With the `listing` of its table, if somebody nearby has that open."""
        self._round, text = round, round_text(round, self._session.game_titles, language_names())
        self.name.say(words(text.name))
        self.about.say(words(text.about))
        self._avatars.setVisible(listing is not None)
        self._avatars.show_colours(listing.summary.colours if listing else ())
        self.go.say(words(text.verb), "primary" if text.is_my_move else "plain")
        self.go.setAccessibleDescription(f"{self.name.text}, {self.about.text}")
        self.outline = theme.PINK if text.is_my_move else None
        self.update()
