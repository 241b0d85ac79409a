"""How the system wants apps to look. Qt 6.9 knows light from dark, but nothing of contrast or motion."""

import ctypes
import sys
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

SPI_GETHIGHCONTRAST, HCF_HIGHCONTRASTON = 0x0042, 1
SPI_GETCLIENTAREAANIMATION = 0x1042


class StylePreferences(NamedTuple):
    light: bool | None = None
    """None leaves it to Qt."""
    contrast: bool = False
    calm: bool = False
    """Reduced motion."""


class SystemStyle(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._portal = None
        if sys.platform == "linux" and on_a_screen():
            from ui.desktop.portal import Portal

            self._portal = Portal(self)
            self._portal.changed.connect(self.changed)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.changed)

    def preferences(self) -> StylePreferences:
        if self._portal:
            found = StylePreferences(*self._portal.preferences())
        else:
            found = _ask() if on_a_screen() else StylePreferences()
        return found if found.light is not None else found._replace(light=_scheme() == Qt.ColorScheme.Light)


def on_a_screen() -> bool:
    """False on Qt's offscreen platform, as in every test. The app then leaves the desktop alone."""
    return QGuiApplication.platformName() != "offscreen"


def _scheme() -> Qt.ColorScheme:
    return QGuiApplication.styleHints().colorScheme()


class _HighContrast(ctypes.Structure):
    _fields_ = (("size", ctypes.c_uint), ("flags", ctypes.c_uint32), ("scheme", ctypes.c_void_p))


def _ask() -> StylePreferences:
    preferences = StylePreferences()
    if sys.platform == "win32":
        contrast, animated = _HighContrast(ctypes.sizeof(_HighContrast)), ctypes.c_int(1)
        ask = ctypes.windll.user32.SystemParametersInfoW
        ask(SPI_GETHIGHCONTRAST, contrast.size, ctypes.byref(contrast), 0)
        ask(SPI_GETCLIENTAREAANIMATION, 0, ctypes.byref(animated), 0)
        preferences = StylePreferences(contrast=bool(contrast.flags & HCF_HIGHCONTRASTON), calm=not animated.value)
    elif sys.platform == "darwin":
        preferences = StylePreferences(
            contrast=_workspace_says(b"accessibilityDisplayShouldIncreaseContrast"),
            calm=_workspace_says(b"accessibilityDisplayShouldReduceMotion"),
        )
    return preferences


def _workspace_says(question: bytes) -> bool:
    """A property of NSWorkspace. Qt has loaded AppKit."""
    try:
        runtime = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    except OSError:
        return False
    pointer = ctypes.c_void_p
    find_class = ctypes.CFUNCTYPE(pointer, ctypes.c_char_p)(("objc_getClass", runtime))
    selector = ctypes.CFUNCTYPE(pointer, ctypes.c_char_p)(("sel_registerName", runtime))
    # On arm64, objc_msgSend must be called with the very signature of the method.
    get_object = ctypes.CFUNCTYPE(pointer, pointer, pointer)(("objc_msgSend", runtime))
    get_flag = ctypes.CFUNCTYPE(ctypes.c_bool, pointer, pointer)(("objc_msgSend", runtime))
    workspace = get_object(find_class(b"NSWorkspace"), selector(b"sharedWorkspace"))
    return bool(get_flag(workspace, selector(question)))
