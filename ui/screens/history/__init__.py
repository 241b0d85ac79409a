"""The sheet "History"."""

from ui.app.session import Session
from ui.text.language import tr
from ui.widgets.overlays import Sheet


class HistorySheet(Sheet):
    def __init__(self, session: Session, open_at: tuple[str, str, str] | None = None) -> None:
        """`open_at` is the `key` of a game to show at once, if the history has it."""
        from ui.screens.history.pages import (
            HistoryPages,  # with SQLite and all, which the app's start does not need
        )

        self.pages = HistoryPages(session, open_at)
        super().__init__(tr("History"), (self.pages, 1), width=1040, tall=True)
