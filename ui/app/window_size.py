"""The window's size, and whether it is maximised, from one start to the next."""

from PySide6.QtCore import QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QWidget

from lanwords.client import Client

SMALLEST = QSize(640, 440)
"""Half of a 1366x768 screen is 683 wide. At 150% that screen is 512 high, less its task bar and our title bar."""
USUAL = QSize(1280, 800)
SETTLE_MS = 500
"""A window manager reports a new size and a new state one after the other, and a drag is many sizes."""


class WindowSize(QObject):
    """Gives the window its last size, as far as the screen has room. The system chooses its place."""

    def __init__(self, window: QWidget, client: Client) -> None:
        super().__init__(window)
        self._window, self._client = window, client
        room, kept = window.screen().availableSize(), client.settings.window_size
        window.setMinimumSize(SMALLEST)
        if kept:
            window.resize(max(0, min(kept[0], room.width())), max(0, min(kept[1], room.height())))
        else:
            window.resize(USUAL.boundedTo(room * 0.92))
        self._size = window.size()
        if client.settings.maximised:
            window.setWindowState(Qt.WindowState.WindowMaximized)
        self._settling = QTimer(self)
        self._settling.setSingleShot(True)
        self._settling.timeout.connect(self.save)

    def save_soon(self) -> None:
        self._settling.start(SETTLE_MS)

    def save(self) -> None:
        """Only what the player has changed. Full screen is for one occasion, and is not kept."""
        self._settling.stop()
        window, settings = self._window, self._client.settings
        if window.isFullScreen():
            return
        settings = settings.but(maximised=window.isMaximized())
        if not window.isMaximized() and window.size() != self._size:
            self._size = window.size()
            settings = settings.but(window_size=(window.width(), window.height()))
        if settings != self._client.settings:
            self._client.remember(settings)
