"""A table nearby, on the home screen."""

from collections.abc import Callable

from lanwords.client.events import Listing
from lanwords.client.languages import language_names
from lanwords.present import naming
from ui.app.session import Session
from ui.style import theme
from ui.text import wording
from ui.text.language import mark, tr
from ui.text.wording import dotted
from ui.widgets.buttons import Button
from ui.widgets.label import Label
from ui.widgets.panel import Column, Row
from ui.widgets.players import Avatars

REMEDIES = {
    "table_is_newer": mark("You must update to join it."),
    "table_is_older": mark("Its players must update before you can join."),
}
"""A card has no room for the whole message."""


class TableCard(Row):
    def __init__(self, session: Session, join: Callable[[Listing, bool], None]) -> None:
        self._session = session
        self.name, self.about, self._avatars = Label("", 21, bold=True), Label("", 15, theme.MUTED), Avatars()
        self.join = Button(tr("Join"), lambda: join(self._listing, False), height=42)
        self.watch = Button(tr("Big screen"), lambda: join(self._listing, True), height=30, size=14)
        words = Column(self.name, self.about, gap=4)
        super().__init__(
            (words, 1),
            self._avatars,
            Column(self.join, self.watch, gap=6),
            margin=14,
            fill=theme.PANEL,
        )

    def show_listing(self, listing: Listing) -> None:
        self._listing, table = listing, listing.summary
        game, language = self._session.client.engine.games.get(table.game), language_names().get(table.language)
        doing = tr("in the lobby") if table.seconds_left is None else tr("playing")
        if table.own_pace and table.seconds_left is not None:
            doing = tr("a round is open: drop in")
        elif table.seconds_left:
            doing = tr("playing, {time} left", time=naming.clock(table.seconds_left))
        doing = tr("full") if not table.free else doing if table.hosted else tr("reconnecting")
        facts = (
            game.title if game else "",
            language or "",
            doing,
            tr("needs a code") if table.private else "",
        )
        self.name.say(wording.table(table.name))
        self.about.say(tr(REMEDIES[listing.trouble.code]) if listing.trouble else dotted(*facts))
        self._avatars.show_colours(table.colours)
        for button in (self.join, self.watch):
            button.setAccessibleDescription(f"{self.name.text}, {self.about.text}")
            button.setEnabled(not listing.trouble)
