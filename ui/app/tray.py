"""Keeps the app in the tray when its window is closed, if the player has asked for that."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from ui.app.session import Session
from ui.desktop.notifier import Notifier, has_tray
from ui.text.language import tr

if TYPE_CHECKING:
    from ui.app.hiding import Hiding


class Tray(QObject):
    def __init__(self, window: QWidget, session: Session, notifier: Notifier) -> None:
        super().__init__(window)
        self.is_hiding = False
        self._window, self._session, self._notifier = window, session, notifier
        self.is_quitting = False

    def hide_here(self) -> bool:
        """Call it as the window closes. Returns whether the app stays."""
        is_wanted = self._session.client.settings.stays_in_tray and not self.is_quitting
        self.is_hiding = is_wanted and has_tray() and self._hiding.begin()
        QApplication.setQuitOnLastWindowClosed(not self.is_hiding)
        if self.is_hiding:
            self._notifier.stay({tr("Open LAN Words"): self._notifier.come_back, tr("Quit"): self.quit})
        return self.is_hiding

    def on_shown(self) -> None:
        if self.is_hiding:
            self.is_hiding = False
            self._hiding.end()
            self._notifier.stay(None)

    def tick(self) -> None:
        if self.is_hiding and self._hiding.was_knocked_on():
            self._notifier.come_back()

    def quit(self) -> None:
        self.is_quitting = True
        if self.is_hiding:
            QApplication.exit()
        else:
            self.is_quitting = self._window.close()

    @cached_property
    def _hiding(self) -> Hiding:
        from ui.app.hiding import Hiding

        return Hiding(self._session.client.folder)
