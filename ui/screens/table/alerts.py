"""Tells a player who may not be looking what happens at the table: by sound, screen reader and notification."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from lanwords.present.table.alerts import alerts, countdown_number
from ui.app.session import Session
from ui.desktop.notifier import Notifier
from ui.text.language import words
from ui.widgets.input.accessibility import announce

if TYPE_CHECKING:
    from lanwords.table.scene import Scene
    from lanwords.table.view import TableView


class TableAlerts(QObject):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self.notifier = Notifier(window)
        self._window, self._session = window, session
        self._view: TableView | None = None
        self._count = 0
        session.scene_changed.connect(self._show_scene)
        session.ended.connect(self._forget)

    def tick(self) -> None:
        scene = self._session.scene
        count = countdown_number(scene, self._session.now()) if scene else 0
        if count and count != self._count:
            self._session.sounds.play("tick")
            announce(self._window, str(count))
        self._count = count

    def _forget(self) -> None:
        self._view = None

    def _show_scene(self, scene: Scene) -> None:
        old, self._view = self._view, scene.view
        for alert in alerts(old, scene.view, self._window.isActiveWindow()):
            if alert.sound:
                self._session.sounds.play(alert.sound)
            if alert.spoken:
                announce(self._window, words(alert.spoken))
            if alert.notification:
                QApplication.alert(self._window)
                self.notifier.show(*map(words, alert.notification))
