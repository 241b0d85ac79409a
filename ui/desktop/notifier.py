"""Desktop notifications: through the tray, or on a Linux desktop without one through its notification service."""

import shutil
import sys
from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMenu, QSystemTrayIcon, QWidget

from ui.desktop.system_style import on_a_screen

APP = "LAN Words"
SERVICE, PATH = "org.freedesktop.Notifications", "/org/freedesktop/Notifications"
LOOKALIKES = str.maketrans("<>&\\", "\u2039\u203a\uff06\uff3c")


def has_tray() -> bool:
    return on_a_screen() and QSystemTrayIcon.isSystemTrayAvailable()


class Notifier(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._tray: QSystemTrayIcon | None = None
        self._stays = False

    def show(self, title: str, body: str) -> None:
        """Some servers read markup and some do not, so its characters are not escaped but replaced."""
        self.send(title.translate(LOOKALIKES), body.translate(LOOKALIKES))

    def send(self, title: str, body: str) -> None:
        if not on_a_screen():
            return
        if has_tray() and QSystemTrayIcon.supportsMessages():
            self._icon().showMessage(title, body, self._window.windowIcon())
        elif sys.platform == "linux":
            _call_service(title, body)

    def stay(self, menu: Mapping[str, Callable[[], None]] | None) -> None:
        """Keeps the icon in the tray, with these entries in its menu. None ends that."""
        self._stays = menu is not None
        if menu is None:
            self.withdraw()
        else:
            entries = self._icon().contextMenu() or QMenu(self._window)
            entries.clear()  # the window may speak another language by now
            for caption, action in menu.items():
                entries.addAction(caption, action)
            self._icon().setContextMenu(entries)

    def withdraw(self) -> None:
        """Hides the tray icon, which otherwise shows only while a notification waits."""
        if self._tray and not self._stays:
            self._tray.hide()

    def _icon(self) -> QSystemTrayIcon:
        if self._tray is None:
            self._tray = QSystemTrayIcon(self._window.windowIcon(), self)
            self._tray.setToolTip(APP)
            self._tray.messageClicked.connect(self.come_back)
            self._tray.activated.connect(self._on_click)
        self._tray.show()
        return self._tray

    def _on_click(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason != QSystemTrayIcon.ActivationReason.Context:
            self.come_back()

    def come_back(self) -> None:
        self._window.show()
        self._window.setWindowState(self._window.windowState() & ~Qt.WindowState.WindowMinimized)
        self._window.raise_()
        self._window.activateWindow()


def _call_service(title: str, body: str) -> None:
    """Through a program, because PySide cannot send the unsigned number that `Notify` takes."""
    notify = [SERVICE, PATH, SERVICE, "Notify", "susssasa{sv}i", APP, "0", "", title, body, "0", "0", "-1"]
    commands = {"notify-send": ["--app-name", APP, "--", title, body], "busctl": ["--user", "--", "call", *notify]}
    if program := next(filter(shutil.which, commands), None):
        from PySide6.QtCore import QProcess

        process = QProcess()
        process.setProgram(program)
        process.setArguments(commands[program])
        process.setStandardOutputFile(QProcess.nullDevice())
        process.setStandardErrorFile(QProcess.nullDevice())
        process.startDetached()
