"""Filling the screen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def toggle_full_screen(widget: QWidget) -> None:
    window = widget.window()
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
