"""What a newcomer is offered on the home screen."""

from functools import partial

from ui.app.session import Session
from ui.games.registry import SCREENS
from ui.style import theme
from ui.text.language import tr
from ui.widgets.buttons import Button
from ui.widgets.label import Paragraph
from ui.widgets.panel import Row

OFFERED = {"wordz": "Wordz", "jumble": "Word Jumble"}
"""With their titles, so that the first screen need load no game."""


class Welcome(Row):
    """Offers each game's lesson, until it has been played or turned down."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.lessons = {
            game: Button(title, partial(self._begin, game), height=38, size=15) for game, title in OFFERED.items()
        }
        self.dismiss = Button(
            "\N{MULTIPLICATION SIGN}", lambda: session.remember(lessons_done=frozenset(self.lessons)), "link"
        )
        self.dismiss.setAccessibleName(tr("No, thanks"))
        offer = Paragraph(tr("New here? Learn a game in a minute:"), 17, theme.TEXT)
        super().__init__((offer, 1), *self.lessons.values(), self.dismiss, gap=8, margin=14, fill=theme.PANEL)
        self.outline = theme.PINK
        session.settings_changed.connect(self.show_settings)

    def show_settings(self) -> None:
        done = self._session.client.settings.lessons_done
        for game, button in self.lessons.items():
            button.setHidden(game in done)
        self.setHidden(done >= self.lessons.keys())

    def _begin(self, game: str) -> None:
        self._session.sheet_wanted.emit(SCREENS[game].lesson(self._session))
