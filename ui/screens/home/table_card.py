"""A table nearby, on the home screen."""

from collections.abc import Callable

from lanwords.client.events import Listing
from lanwords.client.languages import language_names
from lanwords.present.home.cards import table_text
from ui.app.session import Session
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button
from ui.widgets.label import Label
from ui.widgets.panel import Column, Row
from ui.widgets.players import Avatars


class TableCard(Row):
    def __init__(self, session: Session, join: Callable[[Listing, bool], None]) -> None:
        self._session = session
        self.name, self.about, self._avatars = Label("", 21, bold=True), Label("", 15, theme.MUTED), Avatars()
        self.join = Button(tr("Join"), lambda: join(self._listing, False), height=42)
        self.watch = Button(tr("Big screen"), lambda: join(self._listing, True), height=30, size=14)
        lines = Column(self.name, self.about, gap=4)
        super().__init__(
            (lines, 1),
            self._avatars,
            Column(self.join, self.watch, gap=6),
            margin=14,
            fill=theme.PANEL,
        )

    def show_listing(self, listing: Listing) -> None:
        self._listing, text = listing, table_text(listing, self._session.game_titles, language_names())
        self.name.say(words(text.name))
        self.about.say(words(text.about))
        self._avatars.show_colours(listing.summary.colours)
        for button in (self.join, self.watch):
            button.setAccessibleDescription(f"{self.name.text}, {self.about.text}")
            button.setEnabled(text.can_join)
