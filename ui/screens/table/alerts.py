"""Tells a player who may not be looking what happens at the table: by sound, screen reader and notification."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from ui.app.session import Session
from ui.desktop.notifier import Notifier
from ui.text import wording
from ui.text.language import tr
from ui.widgets.countdown import count_of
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
        count = count_of(scene, self._session.now()) if scene else 0
        if count and count != self._count:
            self._session.sounds.play("tick")
            announce(self._window, str(count))
        self._count = count

    def _forget(self) -> None:
        self._view = None

    def _show_scene(self, scene: Scene) -> None:
        old, view = self._view, scene.view
        self._view, table = view, wording.table(view.name)
        if old is None or old.id != view.id:
            announce(self._window, tr("You are at {table}.", table=table))
            return
        if (view.phase, view.round_id) != (old.phase, old.round_id):
            if view.phase == "playing":
                self._session.sounds.play("go")
            elif view.phase == "results" and not self._window.isActiveWindow():
                self._session.sounds.play("call")
                self._notify(tr("The results are in at {table}", table=table), tr("Come and see who has won."))
        is_called = view.invited_by and not old.invited_by and view.phase != "playing"
        if is_called and (view.running or _somebody_waits(view)):
            call = tr("{name} calls for revenge!", name=view.invited_by)
            self._session.sounds.play("call")
            announce(self._window, call)
            if not self._window.isActiveWindow():
                self._notify(call, tr("A new round is waiting for you."))
        known = {player.id for player in old.players}
        for player in view.players:
            if view.phase == "lobby" and player.id not in known:
                announce(self._window, tr("{name} has joined.", name=player.name))

    def _notify(self, title: str, body: str) -> None:
        QApplication.alert(self._window)
        self.notifier.show(title, body)


def _somebody_waits(view: TableView) -> bool:
    return any(player.ready and player.stage and not player.bot and player.id != view.me for player in view.players)
