"""Results that have come, or been amended, while they were not on the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from lanwords.present.home.late_results import ResultInbox
from ui.app.session import Session
from ui.text.language import words
from ui.widgets.input.accessibility import announce

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from lanwords.results.history.model import PastGame
    from lanwords.table.scene import Scene


class LateResults(QObject):
    """Feeds the inbox from the session, and passes on its news: as a toast at a table, spoken at home."""

    changed = Signal()

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self.inbox = ResultInbox()
        self._window, self._session = window, session
        session.result_came.connect(self._add)
        session.scene_changed.connect(self._show_scene)
        session.ended.connect(self._tell_at_home)

    def dismiss(self, game: PastGame) -> None:
        self.inbox.remove(game)
        self.changed.emit()

    def _add(self, game: PastGame) -> None:
        self.inbox.add(game)
        self.changed.emit()
        if self._session.scene:
            self._show_scene(self._session.scene)
        elif not self._session.wants_a_table:
            self._tell_at_home()

    def _show_scene(self, scene: Scene) -> None:
        for game in self.inbox.shown_in(scene.view):
            self.dismiss(game)
        if news := self.inbox.take_news(scene.view):
            self._session.noted.emit(words(news))

    def _tell_at_home(self) -> None:
        if news := self.inbox.take_news(None):
            announce(self._window, words(news))
