"""Keeps the display on and the machine awake, though nobody touches it. A shut lid still puts it to sleep."""

import ctypes
import logging
import sys
from collections.abc import Callable
from functools import partial

from ui.desktop.system_style import on_a_screen

APP, REASON = "LAN Words", "Other players depend on this machine"

ES_CONTINUOUS, ES_SYSTEM_REQUIRED, ES_DISPLAY_REQUIRED = 0x80000000, 0x1, 0x2

IOKIT = "/System/Library/Frameworks/IOKit.framework/IOKit"
CORE_FOUNDATION = "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation"
NO_DISPLAY_SLEEP = "PreventUserIdleDisplaySleep"
"""While the display is kept on, a Mac does not go to sleep either."""
ASSERTION_ON, CF_UTF8 = 255, 0x08000100

BUS_NAME = "lanwords-awake"
INHIBITORS = (
    ("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver"),
    (
        "org.freedesktop.PowerManagement",
        "/org/freedesktop/PowerManagement/Inhibit",
        "org.freedesktop.PowerManagement.Inhibit",
    ),
)
"""Service, path and interface. GNOME has only the first, which there also holds off sleep."""

Release = Callable[[], object]

log = logging.getLogger(__name__)


class Awake:
    """Holds off sleep while there is any reason to. Every system ends the hold when the process ends."""

    def __init__(self) -> None:
        self._reasons: set[str] = set()
        self._release: Release | None = None

    def want(self, reason: str, wanted: bool) -> None:
        """Call it from the window's thread, since Windows keeps the hold by thread."""
        before = bool(self._reasons)
        (self._reasons.add if wanted else self._reasons.discard)(reason)
        if self._reasons and not before:
            try:
                self._release = _hold()
            except OSError as error:
                log.warning("The machine cannot be kept awake: %s", error)
        elif self._release and not self._reasons:
            self._release()
            self._release = None


def _hold() -> Release | None:
    if not on_a_screen():
        return None
    return {"win32": _hold_windows, "darwin": _hold_mac}.get(sys.platform, _hold_freedesktop)()


def _hold_windows() -> Release:
    set_state = vars(ctypes)["windll"].kernel32.SetThreadExecutionState  # only Windows has `windll`
    set_state.argtypes, set_state.restype = [ctypes.c_uint32], ctypes.c_uint32
    if not set_state(ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED):
        raise OSError("SetThreadExecutionState failed")
    return partial(set_state, ES_CONTINUOUS)


def _hold_mac() -> Release:
    iokit, foundation = ctypes.CDLL(IOKIT), ctypes.CDLL(CORE_FOUNDATION)
    make_string = foundation.CFStringCreateWithCString
    make_string.restype = ctypes.c_void_p
    kind, name = (ctypes.c_void_p(make_string(None, text.encode(), CF_UTF8)) for text in (NO_DISPLAY_SLEEP, APP))
    assertion = ctypes.c_uint32()
    failure = iokit.IOPMAssertionCreateWithName(kind, ASSERTION_ON, name, ctypes.byref(assertion))
    for string in (kind, name):
        foundation.CFRelease(string)
    if failure:
        raise OSError(f"IOPMAssertionCreateWithName returned {failure}")
    return partial(iokit.IOPMAssertionRelease, assertion)


def _hold_freedesktop() -> Release:
    """An inhibition ends with the connection that asked for it, so it gets one of its own.

    PySide cannot send the unsigned numbers that `UnInhibit` and the portal's `Inhibit` take.
    """
    from PySide6.QtDBus import QDBusConnection, QDBusMessage

    bus = QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, BUS_NAME)
    for inhibitor in INHIBITORS if bus.isConnected() else ():
        request = QDBusMessage.createMethodCall(*inhibitor, "Inhibit")
        request.setArguments([APP, REASON])
        bus.send(request)
    return partial(QDBusConnection.disconnectFromBus, BUS_NAME)
