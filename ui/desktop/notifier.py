"""Desktop notifications: through the tray, or on a Linux desktop without one through its notification service."""

import shutil
import sys

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QSystemTrayIcon, QWidget

from ui.desktop.system_style import on_a_screen

APP = "LAN Words"
SERVICE, PATH = "org.freedesktop.Notifications", "/org/freedesktop/Notifications"
LOOKALIKES = str.maketrans("<>&\\", "\u2039\u203a\uff06\uff3c")


class Notifier(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._tray: QSystemTrayIcon | None = None

    def show(self, title: str, body: str) -> None:
        """Some servers read markup and some do not, so its characters are not escaped but replaced."""
        self.send(title.translate(LOOKALIKES), body.translate(LOOKALIKES))

    def send(self, title: str, body: str) -> None:
        if not on_a_screen():
            return
        if QSystemTrayIcon.isSystemTrayAvailable() and QSystemTrayIcon.supportsMessages():
            if self._tray is None:
                self._tray = QSystemTrayIcon(self._window.windowIcon(), self)
                self._tray.messageClicked.connect(self._come_back)
                self._tray.activated.connect(self._come_back)
            self._tray.show()
            self._tray.showMessage(title, body, self._window.windowIcon())
        elif sys.platform == "linux":
            _call_service(title, body)

    def withdraw(self) -> None:
        """Hides the tray icon, which shows only while a notification waits."""
        if self._tray:
            self._tray.hide()

    def _come_back(self) -> None:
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
