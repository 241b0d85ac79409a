"""Keeps a window in the theme that the player, or else the system, asks for."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from lanwords.client import Settings
from ui.app.session import Session
from ui.desktop.system_style import StylePreferences, SystemStyle
from ui.style import theme
from ui.style.palettes import PALETTES

REASONS_TO_ASK = (QEvent.Type.WindowActivate, QEvent.Type.ThemeChange, QEvent.Type.ApplicationPaletteChange)
"""Events on which the system is asked again. Windows and macOS do not tell Qt when reduced motion is switched."""


def chosen(settings: Settings, preferences: StylePreferences) -> tuple[str, bool]:
    """The theme's name, and whether motion is reduced."""
    system = "contrast" if preferences.contrast else "light" if preferences.light else "dark"
    calm = preferences.calm if settings.reduced_motion is None else settings.reduced_motion
    return settings.theme if settings.theme in PALETTES else system, calm


class Appearance(QObject):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._session, self.system = session, SystemStyle(self)
        self._shown: tuple[str, bool] | None = None
        session.settings_changed.connect(self.refresh)
        self.system.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        window, wanted = self.parent(), chosen(self._session.client.settings, self.system.preferences())
        if wanted != self._shown and isinstance(window, QWidget):
            self._shown = wanted
            apply_theme(window, *wanted)


def apply_theme(window: QWidget, name: str, calm: bool) -> None:
    """Also sets the window's palette. That colours Qt's own widgets, and sends ours a PaletteChange event."""
    theme.use(name, calm)
    palette, role = QPalette(theme.RAISED, theme.BACKGROUND), QPalette.ColorRole
    for part in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(part, theme.TEXT)
    palette.setColor(role.Base, theme.PANEL)
    window.setPalette(palette)
    window.update()
